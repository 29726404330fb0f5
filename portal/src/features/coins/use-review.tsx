import { TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

interface Refusal {
  ids: number[];
  onDone?(): void;
}

function RefuseDialog({ ids, onDone, onClose }: Refusal & { onClose(): void }): ReactNode {
  const t = useT('coins');
  const form = useApiForm({
    t,
    initialValues: { reason: '' },
    submit: ({ reason }) => api.post('/v1/coins/projects/refuse', { body: { ids, reason } }),
    success: t('refused'),
    onSuccess() {
      onDone?.();
      onClose();
    },
  });
  return (
    <FormDialog title={t('refuse')} form={form} submitLabel={t('refuse')} danger onClose={onClose}>
      <TextInput
        label={t('reason')}
        description={t('reason.hint')}
        required
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}

/** What staff can do about projects' coins. Render its `dialog`. */
export function useReview() {
  const t = useT('coins');
  const { run, running } = useAction(t);
  const [refusal, refuse] = useState<Refusal>();
  return {
    running,
    refuse,
    release: (ids: number[]) =>
      run(() => api.post('/v1/coins/projects/release', { body: { ids } }), {
        confirm: { title: t('release'), text: t('release.text'), confirmLabel: t('release') },
        success: t('released'),
      }),
    recalculate: (ids: number[]) =>
      run(() => api.post('/v1/coins/projects/recalculate', { body: { ids } }), { success: t('recalculated') }),
    dialog: refusal && <RefuseDialog {...refusal} onClose={() => refuse(undefined)} />,
  };
}

export const awaitsReview = ({ held, decision }: { held: number; decision: string | null }): boolean =>
  held > 0 || decision === 'REFUSED';
