import { Checkbox, MultiSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useSession } from '../../app/session.ts';
import { CountriesField } from '../../components/fields/CountriesField.tsx';
import { type Choice, SearchMultiSelect, SearchSelect } from '../../components/fields/SearchSelect.tsx';
import type { ApiForm } from '../../components/form/use-api-form.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { partnerChoices } from '../partners/partner-choices.ts';
import type { Draft, SavedLocator } from './draft.ts';
import { useTermOptions, VOCABULARIES } from './use-term-options.ts';

const asChoices = (products: { id: number; name: string }[] = []): Choice[] =>
  products.map(({ id, name }) => ({ id, label: name }));

const findProducts = async (brand: string, q: string): Promise<Choice[]> =>
  asChoices(
    (await api.post('/v2/consumer/product', { query: { brand }, body: { q: q || undefined, limit: 20 } })).list,
  );

export function StoreFilters({ form, saved }: { form: ApiForm<Draft>; saved?: SavedLocator }): ReactNode {
  const t = useT('locators');
  const { partner } = useSession();
  const options = useTermOptions();
  const { brand } = form.values;
  const allUnless = (chosen: unknown[]): string | undefined => (chosen.length > 0 ? undefined : t('all'));

  return (
    <Section title={t('stores')} description={t(partner ? 'stores.partner' : 'stores.staff')}>
      {!partner && (
        <SearchSelect
          label={t('partner')}
          placeholder={t('all')}
          search={partnerChoices({ brand })}
          known={saved?.partnerID ? [{ id: saved.partnerID, label: saved.partnerName ?? '' }] : []}
          {...form.getInputProps('partnerID')}
        />
      )}
      <CountriesField label={t('countries')} placeholder={t('all')} {...form.getInputProps('countries')} />
      {VOCABULARIES.map((vocabulary) => (
        <MultiSelect
          key={vocabulary}
          label={t(vocabulary)}
          description={form.values[vocabulary].length > 1 && t(vocabulary === 'services' ? 'needsAll' : 'needsAny')}
          placeholder={allUnless(form.values[vocabulary])}
          searchable
          data={options[vocabulary]}
          {...form.getInputProps(vocabulary)}
        />
      ))}
      <SearchMultiSelect
        label={t('products')}
        description={form.values.productIDs.length > 1 && t('needsAny')}
        placeholder={allUnless(form.values.productIDs)}
        search={(q) => findProducts(brand, q)}
        known={asChoices(saved?.products)}
        {...form.getInputProps('productIDs')}
      />
      <Checkbox label={t('demoReady')} {...form.getInputProps('demoReady', { type: 'checkbox' })} />
    </Section>
  );
}
