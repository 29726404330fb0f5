import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';

export type Campaign = Schemas['Campaign'];

export const STATUS_TONES: Record<Campaign['status'], Tone> = { RUNNING: 'success', PLANNED: 'info', ENDED: 'neutral' };

export function CampaignStatus({ status }: Pick<Campaign, 'status'>): ReactNode {
  const t = useT('campaigns');
  return <StatusBadge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}
