import { Checkbox, Fieldset, Group, NumberInput, Select, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { FieldRow } from '../../components/form/Form.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { CurrencySelect } from '../budgets/CurrencySelect.tsx';
import { MoneyField } from '../programmes/fields.tsx';
import { CampaignProducts } from './CampaignProducts.tsx';
import { mayGoToTrader, type SectionProps } from './campaign-values.ts';

const REWARDS = ['NONE', 'CASHBACK', 'GIFT', 'COUPON', 'EXTENDED_WARRANTY', 'PREMIUM_REGISTRATION'];

function ProductRewards({ form }: SectionProps): ReactNode {
  const t = useT('campaigns');
  const { products, reward, currency, budget } = form.values;
  return products.map(({ id, name }, index) => (
    <Fieldset key={id} legend={name}>
      <Group align="end">
        {reward === 'GIFT' && (
          <TextInput
            flex="2 1 200px"
            label={t('reward.GIFT')}
            required
            {...form.getInputProps(`products.${index}.gift`)}
          />
        )}
        {mayGoToTrader(form.values) && (
          <MoneyField
            flex="1 1 150px"
            currency={currency}
            label={t(reward === 'CASHBACK' ? 'cashbackPerPiece' : 'valuePerPiece')}
            required={reward === 'CASHBACK' || budget !== ''}
            {...form.getInputProps(`products.${index}.amount`)}
          />
        )}
        <Checkbox pb={8} label={t('kit')} {...form.getInputProps(`products.${index}.kit`, { type: 'checkbox' })} />
      </Group>
    </Fieldset>
  ));
}

/** `isFixed`: sales rest on the kind of reward, its beneficiary and its currency. */
export function RewardSection({ form, isFixed }: SectionProps & { isFixed: boolean }): ReactNode {
  const t = useT('campaigns');
  const { reward, currency } = form.values;
  const choice = (field: string, values: string[]) => ({
    label: t(field),
    data: values.map((value) => ({ value, label: t(`${field}.${value}`) })),
    allowDeselect: false,
    disabled: isFixed,
    ...form.getInputProps(field),
  });
  return (
    <Section title={t('section.reward')} description={isFixed && t('error.campaign_has_sales')}>
      <FieldRow>
        <Select {...choice('reward', REWARDS)} />
        {mayGoToTrader(form.values) && <Select {...choice('beneficiary', ['CONSUMER', 'TRADER'])} />}
        {reward === 'EXTENDED_WARRANTY' && (
          <NumberInput
            label={t('warrantyMonths')}
            required
            min={1}
            max={600}
            allowDecimal={false}
            {...form.getInputProps('warrantyMonths')}
          />
        )}
      </FieldRow>
      {mayGoToTrader(form.values) && (
        <FieldRow>
          <CurrencySelect label={t('currency')} disabled={isFixed} {...form.getInputProps('currency')} />
          <MoneyField
            currency={currency}
            label={t('budget')}
            placeholder={t('noCap')}
            {...form.getInputProps('budget')}
          />
        </FieldRow>
      )}
      <CampaignProducts form={form} />
      {reward !== 'NONE' && <ProductRewards form={form} />}
    </Section>
  );
}
