import type { ReactNode } from 'react';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';
import type { Request } from './request.ts';

export const STATUS_TONES: Record<Request['status'], Tone> = {
  OPEN: 'warning',
  APPROVED: 'success',
  REJECTED: 'danger',
  WITHDRAWN: 'neutral',
  OBSOLETE: 'neutral',
};

export function RequestStatus({ status }: Pick<Request, 'status'>): ReactNode {
  const t = useT('project-requests');
  return <StatusBadge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}
