import { NumberInput, SegmentedControl, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { DateField } from '../../components/fields/DateField.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { useOnceOnly } from '../budgets/money.ts';

interface Props {
  about: { partnerID: number; projectID?: number; programmeID?: number };
  onClose(): void;
}

export function TransactionDialog({ about, onClose }: Props): ReactNode {
  const t = useT('coins');
  const { slug: brand } = useBrand();
  const headers = useOnceOnly();
  const form = useApiForm({
    t,
    initialValues: { direction: 'credit', coins: '' as number | string, reason: '', expiresOn: null as string | null },
    submit: ({ direction, coins, reason, expiresOn }) =>
      api.post('/v1/coins/transactions', {
        query: { brand },
        headers,
        body:
          direction === 'credit'
            ? { ...about, reason, coins: Number(coins), expiresOn: expiresOn ?? undefined }
            : { ...about, reason, coins: -Number(coins) },
      }),
    success: t('transaction.done'),
    onSuccess: onClose,
  });
  const { direction } = form.values;
  return (
    <FormDialog title={t('transaction')} form={form} submitLabel={t(`${direction}.submit`)} onClose={onClose}>
      <Text c="dimmed">{t('transaction.text')}</Text>
      <SegmentedControl
        aria-label={t('transaction')}
        data={['credit', 'debit'].map((value) => ({ value, label: t(value) }))}
        {...form.getInputProps('direction')}
      />
      <NumberInput
        label={t('coins')}
        required
        data-autofocus
        hideControls
        allowNegative={false}
        decimalScale={3}
        {...form.getInputProps('coins')}
      />
      <TextInput label={t('reason')} description={t('reason.hint')} required {...form.getInputProps('reason')} />
      {direction === 'credit' && (
        <DateField label={t('validUntil')} description={t('validUntil.hint')} {...form.getInputProps('expiresOn')} />
      )}
    </FormDialog>
  );
}
