import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';

const TONES = { PENDING: 'warning', APPROVED: 'success', REJECTED: 'danger' } as const;

export function ApprovalStatus({ approval: { status, mergedInto } }: { approval: Schemas['Approval'] }): ReactNode {
  const t = useT('approvals');
  return <StatusBadge tone={TONES[status]}>{t(`status.${mergedInto ? 'MERGED' : status}`)}</StatusBadge>;
}
