import { Text, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import type { ListedProject } from './project.ts';

/** What the API changes in one request. */
export const MOST_AT_ONCE = 200;

export const isLive = ({ status }: ListedProject): boolean => status === 'REGISTERED' || status === 'INVALID';

interface Change {
  kind: 'invalidate' | 'reverse';
  projects: ListedProject[];
  onDone?(): void;
}

const idsOf = (projects: ListedProject[]): number[] => projects.map(({ id }) => id);

function ReasonDialog({ kind, projects, onDone, onClose }: Change & { onClose(): void }): ReactNode {
  const t = useT('projects');
  const form = useApiForm({
    t,
    initialValues: { reason: '' },
    submit: ({ reason }) => api.post(`/v1/solar/projects/${kind}`, { body: { ids: idsOf(projects), reason } }),
    success: t(`${kind}.done`),
    onSuccess() {
      onDone?.();
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t(kind)} submitLabel={t(kind)} danger size="sm" onClose={onClose}>
      <Text fw={600}>{projects.length > 1 ? t('list.selected', { number: projects.length }) : projects[0]?.name}</Text>
      <Text>{t(`${kind}.text`)}</Text>
      <Textarea
        label={t('reason')}
        description={t('reason.hint')}
        required
        rows={3}
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}

interface StatusChanges {
  revalidate(projects: ListedProject[]): Promise<boolean>;
  /** Opens `dialog`, which asks for the reason. */
  ask(change: Change): void;
  dialog: ReactNode;
}

/** What staff do to one project or to many. */
export function useStatusChanges(): StatusChanges {
  const t = useT('projects');
  const { run } = useAction(t);
  const [change, ask] = useState<Change>();
  return {
    revalidate: (projects) =>
      run(() => api.post('/v1/solar/projects/revalidate', { body: { ids: idsOf(projects) } }), {
        confirm: { title: t('revalidate'), text: t('revalidate.text'), confirmLabel: t('revalidate') },
        success: t('revalidate.done'),
      }),
    ask,
    dialog: change && <ReasonDialog {...change} onClose={() => ask(undefined)} />,
  };
}
