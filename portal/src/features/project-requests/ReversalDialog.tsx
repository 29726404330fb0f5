import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { ReasonField } from './ReasonField.tsx';
import { type RequestDialogProps, submitRequest, useShowSubmitted } from './request.ts';

export function ReversalDialog({ project, onClose }: RequestDialogProps): ReactNode {
  const t = useT('project-requests');
  const form = useApiForm({
    t,
    initialValues: { reason: '' },
    submit: ({ reason }) => submitRequest({ projectID: project.id, kind: 'REVERSAL', reason }),
    onSuccess: useShowSubmitted(),
  });
  return (
    <FormDialog form={form} title={t('kind.REVERSAL')} submitLabel={t('submit')} onClose={onClose}>
      <Text>{t('explain.REVERSAL')}</Text>
      <ReasonField data-autofocus {...form.getInputProps('reason')} />
    </FormDialog>
  );
}
