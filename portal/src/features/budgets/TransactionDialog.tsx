import { SegmentedControl, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { FieldRow } from '../../components/form/Form.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { toMoney } from '../../lib/money.ts';
import { useT } from '../../lib/texts.ts';
import { CompanySelect } from '../distributors/CompanySelect.tsx';
import { MoneyField } from '../programmes/fields.tsx';
import { CurrencySelect } from './CurrencySelect.tsx';
import { amountField, type Typed, useOnceOnly } from './money.ts';
import { useUsualCurrency } from './use-usual-currency.ts';

export function TransactionDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT('budgets');
  const { slug: brand } = useBrand();
  const headers = useOnceOnly();
  const form = useApiForm({
    t,
    initialValues: {
      partnerID: null as number | null,
      direction: 'credit',
      amount: '' as Typed,
      currency: null as string | null,
      reason: '',
    },
    submit({ partnerID, direction, amount, reason }): Promise<unknown> {
      const signed = toMoney(Number(amount) * (direction === 'credit' ? 1 : -1), currency);
      const body = { partnerID: partnerID as number, amount: signed, reason };
      return api.post('/v1/budgets/transactions', { query: { brand }, headers, body });
    },
    fieldOf: amountField,
    success: t('transaction.done'),
    onSuccess: onClose,
  });
  const usual = useUsualCurrency(form.values.partnerID);
  const currency: string = form.values.currency ?? usual;
  return (
    <FormDialog title={t('transaction')} form={form} submitLabel={t('transaction.submit')} onClose={onClose}>
      <SegmentedControl
        aria-label={t('entry')}
        data={['credit', 'debit'].map((value) => ({ value, label: t(value) }))}
        {...form.getInputProps('direction')}
      />
      <CompanySelect label={t('partner')} required {...form.getInputProps('partnerID')} />
      <FieldRow>
        <MoneyField label={t('amount')} required currency={currency} {...form.getInputProps('amount')} />
        <CurrencySelect {...form.getInputProps('currency')} value={currency} />
      </FieldRow>
      <TextInput label={t('reason')} description={t('partnerSees')} required {...form.getInputProps('reason')} />
    </FormDialog>
  );
}
