import type { ReactNode } from 'react';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';

export const TONES = { LISTED: 'success', PROPOSED: 'warning', ARCHIVED: 'neutral' } as const;

export function DistributorStatus({ status }: { status: keyof typeof TONES }): ReactNode {
  const t = useT('distributors');
  return <StatusBadge tone={TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}
