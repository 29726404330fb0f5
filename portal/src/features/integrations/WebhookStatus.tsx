import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';

export function WebhookStatus({ webhook: { active, failingSince } }: { webhook: Schemas['Webhook'] }): ReactNode {
  const t = useT('integrations');
  if (!active) return <StatusBadge tone="neutral">{t('state.off')}</StatusBadge>;
  if (failingSince) return <StatusBadge tone="danger">{t('state.failing')}</StatusBadge>;
  return <StatusBadge tone="success">{t('state.active')}</StatusBadge>;
}
