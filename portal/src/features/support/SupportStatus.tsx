import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';

type Status = Schemas['SupportTicket']['status'];

const TONES: Record<Status, Tone> = { OPEN: 'warning', ANSWERED: 'success', CLOSED: 'neutral' };
export const STATUSES = Object.keys(TONES) as Status[];

export function SupportStatus({ status }: { status: Status }): ReactNode {
  const t = useT('support');
  return <StatusBadge tone={TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}
