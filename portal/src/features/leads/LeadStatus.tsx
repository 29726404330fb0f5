import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { type Translate, useT } from '../../lib/texts.ts';

export type Status = Schemas['Lead']['status'];

const TONES: Record<Status, Tone> = { NEW: 'warning', CONTACTED: 'info', WON: 'success', LOST: 'neutral' };

export const statusOptions = (t: Translate): { value: Status; label: string }[] =>
  (Object.keys(TONES) as Status[]).map((value) => ({ value, label: t(`status.${value}`) }));

export function LeadStatus({ status }: { status: Status }): ReactNode {
  const t = useT('leads');
  return <StatusBadge tone={TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}
