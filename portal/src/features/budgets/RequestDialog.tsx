import { Select, Textarea, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { DateField } from '../../components/fields/DateField.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { orNull, useApiForm } from '../../components/form/use-api-form.ts';
import { useFormat } from '../../lib/format.ts';
import { toMoney } from '../../lib/money.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import type { Money } from '../coins/coins.ts';
import { MoneyField } from '../programmes/fields.tsx';
import { CurrencySelect } from './CurrencySelect.tsx';
import { amountField, type Typed, useOnceOnly } from './money.ts';
import { ACTIVITIES, type FundsRequest } from './requests.tsx';

export function RequestDialog({ funds, onClose }: { funds: Money[]; onClose(): void }): ReactNode {
  const t = useT('budgets');
  const format = useFormat();
  const navigate = useNavigate();
  const { slug: brand } = useBrand();
  const headers = useOnceOnly();
  const form = useApiForm({
    t,
    initialValues: {
      title: '',
      activity: null as FundsRequest['activity'] | null,
      activityDate: null as string | null,
      description: '',
      amount: '' as Typed,
      currency: funds[0]?.currency as string,
    },
    submit: ({ amount, currency, activity, description, ...fields }) =>
      api.post('/v1/budget-requests', {
        query: { brand },
        headers,
        body: {
          ...fields,
          activity: activity as FundsRequest['activity'],
          description: orNull(description),
          amount: toMoney(amount, currency),
        },
      }),
    fieldOf: amountField,
    success: t('ask.done'),
    onSuccess: ({ id }) => navigate({ to: `/marketing-budget/${id}` }),
  });
  const { currency } = form.values;
  const available = funds.find((own) => own.currency === currency) ?? { amountMinor: 0, currency };
  return (
    <FormDialog title={t('ask')} form={form} submitLabel={t('ask.submit')} onClose={onClose}>
      <TextInput
        label={t('title')}
        placeholder={t('title.example')}
        required
        data-autofocus
        {...form.getInputProps('title')}
      />
      <FieldRow>
        <Select
          label={t('activity')}
          required
          data={optionsOf(t, 'activity', ACTIVITIES)}
          {...form.getInputProps('activity')}
        />
        <DateField label={t('activityDate')} {...form.getInputProps('activityDate')} />
      </FieldRow>
      {funds.length > 1 && (
        <CurrencySelect data={funds.map((own) => own.currency)} {...form.getInputProps('currency')} />
      )}
      <MoneyField
        label={t('amount')}
        description={t('atMost', { amount: format.money(available) })}
        required
        currency={currency}
        {...form.getInputProps('amount')}
      />
      <Textarea
        label={t('description')}
        description={t('description.hint')}
        rows={4}
        {...form.getInputProps('description')}
      />
    </FormDialog>
  );
}
