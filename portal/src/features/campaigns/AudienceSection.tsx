import { MultiSelect, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useBrand } from '../../app/session.ts';
import { CountriesField } from '../../components/fields/CountriesField.tsx';
import { SearchMultiSelect } from '../../components/fields/SearchSelect.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useChannelOptions } from '../channels/membership.ts';
import { useTiers } from '../partners/partner.ts';
import { partnerChoices } from '../partners/partner-choices.ts';
import type { Campaign } from './CampaignStatus.tsx';
import { isForTrader, type SectionProps } from './campaign-values.ts';

export function AudienceSection({ form, partners }: SectionProps & Pick<Campaign, 'partners'>): ReactNode {
  const t = useT('campaigns');
  const { slug: brand } = useBrand();
  const [tiers, channels] = [useTiers().options, useChannelOptions()];
  const flag = (field: string): ReactNode => (
    <Switch label={t(field)} {...form.getInputProps(field, { type: 'checkbox' })} />
  );

  return (
    <Section title={t('section.audience')} description={t('audience.hint')}>
      <CountriesField label={t('countries')} placeholder={t('allCountries')} {...form.getInputProps('countries')} />
      {flag('active')}
      {flag('registrable')}
      {!isForTrader(form.values) && flag('visibleForConsumers')}
      {flag('visibleForTraders')}
      {form.values.visibleForTraders && (
        <>
          <FieldRow>
            <MultiSelect label={t('tiers')} data={tiers} {...form.getInputProps('tiers')} />
            <MultiSelect label={t('channels')} data={channels} {...form.getInputProps('channelIDs')} />
          </FieldRow>
          <SearchMultiSelect
            label={t('partners')}
            search={partnerChoices({ brand })}
            known={partners.map(({ id, name }) => ({ id, label: name }))}
            {...form.getInputProps('partnerIDs')}
          />
        </>
      )}
    </Section>
  );
}
