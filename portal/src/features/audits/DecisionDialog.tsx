import { Radio, Stack, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import type { Audit, Status } from './AuditStatus.tsx';

export function DecisionDialog({ audit, onClose }: { audit: Audit; onClose(): void }): ReactNode {
  const t = useT('audits');
  const form = useApiForm({
    t,
    initialValues: { status: audit.nextStatuses[0] as Status, reason: '' },
    submit: (body) => api.post('/v1/audits/{id}/status', { path: { id: audit.id }, body }),
    success: t('saved'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('decide')} onClose={onClose}>
      <Radio.Group label={audit.store.name} {...form.getInputProps('status')}>
        <Stack gap="sm" mt="xs">
          {audit.nextStatuses.map((status) => (
            <Radio key={status} value={status} label={t(`move.${status}`)} />
          ))}
        </Stack>
      </Radio.Group>
      <Textarea
        label={t('reason')}
        description={t('reason.help')}
        autosize
        minRows={3}
        required={['OPEN', 'REJECTED'].includes(form.values.status)}
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}
