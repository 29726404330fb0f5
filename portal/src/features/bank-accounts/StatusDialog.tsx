import { Checkbox, Select, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import type { Account } from './parts.tsx';

const CHOICES = ['VERIFIED', 'REJECTED', 'AWAITING_LETTER', 'SUBMITTED'] as const;

interface Props {
  account: Account;
  /** Any status by hand, instead of a rejection. */
  byHand: boolean;
  onClose(): void;
}

export function StatusDialog({ account, byHand, onClose }: Props): ReactNode {
  const t = useT('bank-accounts');
  const choices = CHOICES.filter((status) => status !== account.status);
  const form = useApiForm({
    t,
    initialValues: { status: (byHand && choices[0]) || 'REJECTED', reason: '', manual: false },
    submit: (body) => api.post('/v1/bank-verifications/{id}/status', { path: { id: account.id }, body }),
    success: t('saved'),
    onSuccess: onClose,
  });
  const title = t(byHand ? 'setStatus' : 'reject');
  return (
    <FormDialog form={form} title={title} submitLabel={byHand ? undefined : title} danger={!byHand} onClose={onClose}>
      {byHand && (
        <Select
          label={t('status')}
          allowDeselect={false}
          data={optionsOf(t, 'status', choices)}
          {...form.getInputProps('status')}
        />
      )}
      <Textarea
        label={t('reason')}
        description={t('reason.hint')}
        required
        rows={3}
        data-autofocus
        {...form.getInputProps('reason')}
      />
      {byHand && (
        <Checkbox label={t('setStatus.confirm')} required {...form.getInputProps('manual', { type: 'checkbox' })} />
      )}
    </FormDialog>
  );
}
