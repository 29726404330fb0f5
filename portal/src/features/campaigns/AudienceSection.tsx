import { MultiSelect, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { CountriesField } from '../../components/fields/CountriesField.tsx';
import { type Choice, SearchMultiSelect } from '../../components/fields/SearchSelect.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useChannelOptions } from '../channels/membership.ts';
import { useTiers } from '../partners/partner.ts';
import type { Campaign } from './CampaignStatus.tsx';
import { isForTrader, type SectionProps } from './campaign-values.ts';

export function AudienceSection({ form, partners }: SectionProps & Pick<Campaign, 'partners'>): ReactNode {
  const t = useT('campaigns');
  const { slug: brand } = useBrand();
  const [tiers, channels] = [useTiers().options, useChannelOptions()];
  const flag = (field: string): ReactNode => (
    <Switch label={t(field)} {...form.getInputProps(field, { type: 'checkbox' })} />
  );

  async function search(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/partners', { query: { brand, q } });
    return list.map(({ id, displayname }) => ({ id, label: displayname }));
  }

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
            search={search}
            known={partners.map(({ id, name }) => ({ id, label: name }))}
            {...form.getInputProps('partnerIDs')}
          />
        </>
      )}
    </Section>
  );
}
