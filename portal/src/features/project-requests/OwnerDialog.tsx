import { SegmentedControl, Text } from '@mantine/core';
import { type ReactNode, Suspense, useState } from 'react';
import { useCan } from '../../app/session.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { ConsumerDialog } from '../consumers/ConsumerDialog.tsx';
import { ConsumerSearch } from '../consumers/ConsumerSearch.tsx';
import type { ConsumerForm } from '../consumers/consumer-values.ts';
import { ReasonField } from './ReasonField.tsx';
import { type Request, type RequestDialogProps, submitRequest, useShowSubmitted } from './request.ts';

/** First the reason, then the new owner in the dialogs that customers have everywhere. */
export function OwnerDialog({ project, onClose }: RequestDialogProps): ReactNode {
  const t = useT('project-requests');
  const { run } = useAction(t);
  const maySearch = useCan()('consumers.write');
  const showSubmitted = useShowSubmitted();
  const [step, setStep] = useState('reason');
  const form = useApiForm({
    t,
    initialValues: { reason: '', owner: 'new' },
    submit: async ({ owner }) => setStep(owner),
  });
  const submit = (consumer: ConsumerForm | { consumerID: number }): Promise<Request> =>
    submitRequest({ projectID: project.id, kind: 'OWNER_CHANGE', reason: form.values.reason, consumer });

  if (step === 'reason') {
    const owners = optionsOf(t, 'owner', ['new', 'known']);
    return (
      <FormDialog form={form} title={t('kind.OWNER_CHANGE')} submitLabel={t('next')} onClose={onClose}>
        <Text>{t('explain.OWNER_CHANGE')}</Text>
        <ReasonField data-autofocus {...form.getInputProps('reason')} />
        {maySearch && <SegmentedControl aria-label={t('newOwner')} data={owners} {...form.getInputProps('owner')} />}
      </FormDialog>
    );
  }

  // The form counts as saved only once `save` has ended, and leaving before that would ask about its changes.
  let saved: Request | undefined;
  return (
    <Suspense>
      {step === 'known' ? (
        <ConsumerSearch
          partnerID={project.installer.id}
          onChoose={({ consumerID }) => run(() => submit({ consumerID }), { onSuccess: showSubmitted })}
          onClose={() => setStep('reason')}
        />
      ) : (
        <ConsumerDialog
          consumer={null}
          country={project.installationSite?.address.country}
          note={t('owner.note')}
          save={async (consumer) => {
            saved = await submit(consumer);
          }}
          onClose={() => (saved ? showSubmitted(saved) : setStep('reason'))}
        />
      )}
    </Suspense>
  );
}
