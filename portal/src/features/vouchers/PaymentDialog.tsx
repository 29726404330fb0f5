import { Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { useT } from '../../lib/texts.ts';
import { useOnceOnly } from '../budgets/money.ts';
import { type Money, useCoinFormat } from '../coins/coins.ts';

export interface Payment {
  voucherIDs: number[];
  amounts: Money[];
  distributors: string[];
  onPaid?(): void;
}

const sumsOf = (amounts: Money[]): Money[] =>
  [...new Set(amounts.map(({ currency }) => currency))].map((currency) => ({
    currency,
    amountMinor: amounts.reduce((sum, own) => sum + (own.currency === currency ? own.amountMinor : 0), 0),
  }));

export function PaymentDialog({
  voucherIDs,
  amounts,
  distributors,
  onPaid,
  onClose,
}: Payment & { onClose(): void }): ReactNode {
  const t = useT('vouchers');
  const format = useCoinFormat();
  const headers = useOnceOnly();
  const form = useApiForm({
    t,
    initialValues: { paymentReference: '' },
    submit: (values) => api.post('/v1/vouchers/payments', { headers, body: { ...values, voucherIDs } }),
    success: t('pay.done'),
    onSuccess() {
      onPaid?.();
      onClose();
    },
  });
  return (
    <FormDialog title={t('pay')} form={form} submitLabel={t('pay')} onClose={onClose}>
      <Text c="dimmed">{t('pay.text')}</Text>
      <Facts
        facts={[
          { label: t('distributor'), value: format.list([...new Set(distributors)]) },
          { label: t('nav.vouchers'), value: format.number(voucherIDs.length) },
          { label: t('value'), value: format.list(sumsOf(amounts).map(format.money)) },
        ]}
      />
      <TextInput label={t('paymentReference')} data-autofocus {...form.getInputProps('paymentReference')} />
    </FormDialog>
  );
}
