import { Button, Checkbox, Group, NumberInput, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Stat } from '../../components/page/Stat.tsx';
import { useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { type Typed, useOnceOnly } from '../budgets/money.ts';
import { type Enrolled, type Money, useCoinFormat } from '../coins/coins.ts';
import type { Voucher } from './vouchers.tsx';

interface Props {
  account: Enrolled;
  coinValue: Money;
  /** A conversion has no voucher to show. */
  onSpent(voucher?: Voucher): void;
  onClose(): void;
}

export function SpendDialog({ account, coinValue, onSpent, onClose }: Props): ReactNode {
  const t = useT('vouchers');
  const format = useCoinFormat();
  const { brand, partner, programme, spendable, balance } = account;
  const { reward } = programme;
  const input = { query: { brand, partnerID: partner.id }, headers: useOnceOnly() };
  const range = t('spend.range', { most: format.number(spendable), value: format.money(coinValue) });
  const isInRange = (coins: Typed): boolean => Number(coins) >= 1 && Number(coins) <= spendable;

  const form = useApiForm({
    t,
    guard: false,
    initialValues: { coins: '' as Typed, understood: false },
    validate: ({ coins }) => ({
      coins: !isInRange(coins) && t('spend.outOfRange', { most: format.number(spendable) }),
    }),
    async submit({ coins }) {
      const body = { coins: Number(coins) };
      if (reward === 'VOUCHER') return api.post('/v1/vouchers', { ...input, body });
      const { amount } = await api.post('/v1/budgets/conversions', { ...input, body });
      toast.success(t('converted', { amount: format.money(amount) }));
    },
    onSuccess: onSpent,
  });
  const coins = isInRange(form.values.coins) ? Number(form.values.coins) : 0;

  return (
    <FormDialog title={t(`spend.${reward}`)} form={form} submitLabel={t(`spend.${reward}.submit`)} onClose={onClose}>
      <Text c="dimmed">
        {t(`spend.${reward}.text`, {
          months: format.number(programme.voucherMonths, { style: 'unit', unit: 'month', unitDisplay: 'long' }),
        })}
      </Text>
      <NumberInput
        label={programme.coinName}
        description={range}
        required
        data-autofocus
        allowDecimal={false}
        allowNegative={false}
        rightSectionWidth="auto"
        rightSection={
          <Button variant="default" size="compact-sm" mx={6} onClick={() => form.setFieldValue('coins', spendable)}>
            {t('all')}
          </Button>
        }
        {...form.getInputProps('coins')}
      />
      <Paper withBorder p="md" radius="md" role="status">
        <Group gap="xl">
          <Stat
            label={t('spend.get')}
            value={format.money({ ...coinValue, amountMinor: coins * coinValue.amountMinor })}
          />
          <Stat label={t('spend.left', { coins: programme.coinName })} value={format.number(balance - coins)} />
        </Group>
      </Paper>
      {reward === 'BUDGET' && (
        <Checkbox label={t('irreversible')} required {...form.getInputProps('understood', { type: 'checkbox' })} />
      )}
    </FormDialog>
  );
}
