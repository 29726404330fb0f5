import { Checkbox, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Body } from '../../api/types.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';

const PATH = '/v1/solar/projects/{id}/certificate/send';

export function SendDialog({ projectID, onClose }: { projectID: number; onClose(): void }): ReactNode {
  const t = useT('certificates');
  const form = useApiForm({
    t,
    initialValues: { recipients: ['CONSUMER'] } as Body<'post', typeof PATH>,
    validate: ({ recipients }) => ({ recipients: recipients.length === 0 && t('send.choose') }),
    submit: (body) => api.post(PATH, { path: { id: projectID }, body }),
    success: t('send.done'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('send.title')} submitLabel={t('send')} onClose={onClose}>
      <Checkbox.Group label={t('send.to')} {...form.getInputProps('recipients')}>
        <Stack gap="sm" my="xs">
          <Checkbox value="CONSUMER" label={t('recipient.CONSUMER')} data-autofocus />
          <Checkbox value="INSTALLER" label={t('recipient.INSTALLER')} />
        </Stack>
      </Checkbox.Group>
    </FormDialog>
  );
}
