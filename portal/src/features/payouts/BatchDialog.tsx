import { Select, Text } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { DateField } from '../../components/fields/DateField.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { BankFields, bankBody, NO_BANK_DETAILS, spacedIban } from '../bank-accounts/BankFields.tsx';
import { useOnceOnly } from '../budgets/money.ts';
import type { DueSale } from './parts.tsx';

type Summary = Schemas['DueSummary'];

interface Props {
  summary: Summary;
  /** Of one currency. None stands for all that are ready. */
  chosen: DueSale[];
  onClose(): void;
}

function sumsOf({ summary, chosen }: Props): Summary['ready'] {
  if (!chosen[0]) return summary.ready;
  const amountMinor = chosen.reduce((sum, { amount }) => sum + amount.amountMinor, 0);
  return [{ count: chosen.length, total: { ...chosen[0].amount, amountMinor } }];
}

export function BatchDialog(props: Props): ReactNode {
  const {
    summary: { lastPayer },
    chosen,
    onClose,
  } = props;
  const t = useT('payouts');
  const { money } = useFormat();
  const navigate = useNavigate();
  const brand = useBrand().slug;
  const headers = useOnceOnly();
  const sums = sumsOf(props);
  const known = lastPayer && {
    ...lastPayer,
    iban: spacedIban(lastPayer.iban),
    bic: lastPayer.bic ?? '',
    withoutBic: !lastPayer.bic,
  };
  const form = useApiForm({
    t,
    initialValues: {
      currency: sums[0]?.total.currency ?? '',
      executionDate: null as string | null,
      payer: { ...NO_BANK_DETAILS, ...known },
    },
    submit: ({ currency, executionDate, payer }) =>
      api.post('/v1/payout-batches', {
        query: { brand },
        headers,
        body: {
          currency,
          payer: bankBody(payer),
          executionDate: executionDate ?? undefined,
          saleIDs: chosen.length > 0 ? chosen.map(({ saleID }) => saleID) : undefined,
        },
      }),
    onSuccess: ({ id }) => navigate({ to: `/payout-batch/${id}` }),
  });
  const sum = sums.find(({ total }) => total.currency === form.values.currency);
  return (
    <FormDialog form={form} title={t('newBatch')} submitLabel={t('createBatch')} onClose={onClose}>
      {sums.length > 1 && (
        <Select
          label={t('currency')}
          data={sums.map(({ total }) => total.currency)}
          allowDeselect={false}
          {...form.getInputProps('currency')}
        />
      )}
      {sum && (
        <div>
          <Text fz={28} fw={650} lh={1.2}>
            {money(sum.total)}
          </Text>
          <Text c="dimmed">{t('transfers', { number: sum.count })}</Text>
        </div>
      )}
      <DateField
        label={t('executionDate')}
        description={t('executionDate.hint')}
        {...form.getInputProps('executionDate')}
      />
      <Text fw={600}>{t('payer')}</Text>
      <BankFields form={form} prefix="payer." />
    </FormDialog>
  );
}
