import { api } from '../../api/client.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import type { SavedLocator } from './draft.ts';

export function useDeleteLocator(onSuccess?: () => unknown): (locator: SavedLocator) => Promise<boolean> {
  const t = useT('locators');
  const { run } = useAction(t);
  return ({ id, name, slug }) =>
    run(() => api.delete('/v1/locators/{id}', { path: { id } }), {
      confirm: {
        title: t('delete.title', { name }),
        text: t('delete.text', { slug }),
        confirmLabel: t('delete'),
        danger: true,
      },
      success: t('deleted', { name }),
      onSuccess,
    });
}
