import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';

export type Campaign = Schemas['Campaign'];

export const STATUS_TONES: Record<Campaign['status'], Tone> = { RUNNING: 'success', PLANNED: 'info', ENDED: 'neutral' };

export function CampaignStatus({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useT('campaigns');
  const { status, archived, active } = campaign;
  if (archived || !active) return <StatusBadge tone="neutral">{t(archived ? 'archived' : 'inactive')}</StatusBadge>;
  return <StatusBadge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}
