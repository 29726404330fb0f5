import { useNavigate } from '@tanstack/react-router';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

export function useDeleteDelivery(): (delivery: Schemas['Delivery']) => Promise<boolean> {
  const t = useT('deliveries');
  const navigate = useNavigate();
  const { run } = useAction(t);
  return ({ id, panelCount }) =>
    run(() => api.delete('/v1/solar/deliveries/{id}', { path: { id } }), {
      confirm: {
        title: t('delete.title'),
        text: t('remove.text', { panels: t('panelCount', { count: panelCount }) }),
        confirmLabel: t('delete'),
        danger: true,
      },
      success: t('deleted'),
      onSuccess: () => navigate({ to: '/deliveries' }),
    });
}
