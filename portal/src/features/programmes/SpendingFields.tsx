import { Select, Switch, TagsInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { DateField } from '../../components/fields/DateField.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { Section } from '../../components/page/Section.tsx';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { AmountField, DayOfYearField, MoneyField } from './fields.tsx';
import type { RulesForm } from './values.ts';

export function SpendingFields({ form }: { form: RulesForm }): ReactNode {
  const t = useT('programmes');
  const { currency, reward, levels } = form.values;
  return (
    <Section title={t('spending')}>
      <FieldRow>
        <Select
          label={t('reward')}
          allowDeselect={false}
          data={optionsOf(t, 'reward', ['VOUCHER', 'BUDGET'])}
          {...form.getInputProps('reward')}
        />
        <MoneyField label={t('coinValue')} currency={currency} {...form.getInputProps('coinValue')} />
        {reward === 'VOUCHER' && (
          <AmountField label={t('voucherMonths')} required {...form.getInputProps('voucherMonths')} />
        )}
      </FieldRow>
      <FieldRow>
        <Select
          label={t('minimumLevel')}
          clearable
          clearButtonProps={{ 'aria-label': t('clear') }}
          data={levels.map(({ code, name }) => ({ value: code, label: name }))}
          {...form.getInputProps('minimumLevel')}
        />
        <AmountField label={t('minimumKw')} {...form.getInputProps('minimumKw')} />
        <DateField label={t('spendingStartsOn')} {...form.getInputProps('spendingStartsOn')} />
      </FieldRow>
      <Switch label={t('termsRequired')} {...form.getInputProps('termsRequired', { type: 'checkbox' })} />
    </Section>
  );
}

export function ExpiryFields({ form }: { form: RulesForm }): ReactNode {
  const t = useT('programmes');
  return (
    <Section title={t('expiry')} description={t('expiry.hint')}>
      <FieldRow>
        <DayOfYearField
          label={t('expiryDay')}
          placeholder={t('never')}
          clearable
          clearButtonProps={{ 'aria-label': t('clear') }}
          {...form.getInputProps('expiryDay')}
        />
        <TagsInput label={t('warningDays')} acceptValueOnBlur maxTags={5} {...form.getInputProps('warningDays')} />
      </FieldRow>
    </Section>
  );
}
