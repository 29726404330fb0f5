import { api } from '../../../api/client.ts';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';

export function useDeleteArticle(): (id: number, name: string, onSuccess?: () => unknown) => Promise<boolean> {
  const t = useT('content');
  const { run } = useAction(t);
  return (id, name, onSuccess) =>
    run(() => api.delete('/v1/articles/{id}', { path: { id } }), {
      confirm: { title: t('delete.title', { name }), text: t('delete.text'), confirmLabel: t('delete'), danger: true },
      onSuccess,
    });
}
