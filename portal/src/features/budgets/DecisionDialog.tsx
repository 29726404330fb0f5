import { Alert, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useFormat } from '../../lib/format.ts';
import { inUnits, toMoney } from '../../lib/money.ts';
import { useT } from '../../lib/texts.ts';
import { MoneyField } from '../programmes/fields.tsx';
import { amountField, type Typed, useOnceOnly } from './money.ts';
import { type FundsRequest, latestAmount } from './requests.tsx';

export type Decision = 'approval' | 'settlement' | 'rejection';

interface Props {
  request: FundsRequest;
  decision: Decision;
  onClose(): void;
}

export function DecisionDialog({ request, decision, onClose }: Props): ReactNode {
  const t = useT('budgets');
  const format = useFormat();
  const most = latestAmount(request);
  const input = { path: { id: request.id }, headers: useOnceOnly() };
  const rejecting = decision === 'rejection';
  const form = useApiForm({
    t,
    initialValues: { amount: inUnits(most) as Typed, note: '' },
    submit: ({ amount, note }) =>
      rejecting
        ? api.post('/v1/budget-requests/{id}/rejection', { ...input, body: { note } })
        : api.post(`/v1/budget-requests/{id}/${decision}`, {
            ...input,
            body: { note, amount: toMoney(amount, most.currency) },
          }),
    fieldOf: amountField,
    success: t('decided'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t(`${decision}.title`)}
      form={form}
      submitLabel={t(decision)}
      danger={rejecting}
      onClose={onClose}
    >
      <Text c="dimmed">{t(`${decision}.text`)}</Text>
      {decision === 'settlement' && request.fileCount === 0 && (
        <Alert color="yellow" role="note" py="xs">
          {t('noProof')}
        </Alert>
      )}
      {!rejecting && (
        <MoneyField
          label={t('amount')}
          description={t('atMost', { amount: format.money(most) })}
          required
          data-autofocus
          currency={most.currency}
          {...form.getInputProps('amount')}
        />
      )}
      <Textarea
        label={t(rejecting ? 'reason' : 'note')}
        description={t('partnerSees')}
        required={rejecting}
        data-autofocus={rejecting || undefined}
        rows={3}
        {...form.getInputProps('note')}
      />
    </FormDialog>
  );
}
