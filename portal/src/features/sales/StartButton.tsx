import { Button, type ButtonProps } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

interface Props extends ButtonProps {
  campaign: { id: number; name: string };
  /** For staff: whose sale it is. */
  partnerID?: number;
}

/** Starts a draft and opens its wizard. */
export function StartButton({ campaign, partnerID, ...button }: Props): ReactNode {
  const t = useT('sales');
  const navigate = useNavigate();
  const { run, running } = useAction(t);
  const start = (): Promise<boolean> =>
    run(() => api.post('/v1/sales', { body: { campaignID: campaign.id, partnerID } }), {
      onSuccess: ({ id }) => navigate({ to: `/sale/${id}` }),
    });
  return (
    <Button {...button} aria-label={`${t('start')}: ${campaign.name}`} loading={running} onClick={start}>
      {t('start')}
    </Button>
  );
}
