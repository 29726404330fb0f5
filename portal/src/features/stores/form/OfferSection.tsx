import { MultiSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../../api/queries.ts';
import { SearchMultiSelect } from '../../../components/fields/SearchSelect.tsx';
import type { ApiForm } from '../../../components/form/use-api-form.ts';
import { Section } from '../../../components/page/Section.tsx';
import { useLanguage, useT } from '../../../lib/texts.ts';
import { productChoices } from '../../catalog/product-choices.ts';
import { useTermOptions } from '../../locators/use-term-options.ts';
import type { Draft, Store } from './draft.ts';

export function OfferSection({
  form,
  brand,
  store,
}: {
  form: ApiForm<Draft>;
  brand: string;
  store?: Store;
}): ReactNode {
  const t = useT('stores');
  const { categories, services } = useTermOptions();
  const classes = useGet('/v1/classes-of-goods', { query: { brand, language: useLanguage() } }).data?.list ?? [];
  return (
    <Section title={t('offer')} description={t('offer.hint')}>
      <MultiSelect label={t('categories')} searchable data={categories} {...form.getInputProps('categories')} />
      <MultiSelect label={t('services')} searchable data={services} {...form.getInputProps('services')} />
      <SearchMultiSelect
        label={t('products')}
        search={productChoices({ brand })}
        known={store?.products.map(({ id, name }) => ({ id, label: name }))}
        {...form.getInputProps('productIDs')}
      />
      {classes.length > 0 && (
        <MultiSelect
          label={t('classes')}
          description={t('classes.hint')}
          searchable
          data={classes.map(({ id, name }) => ({ value: `${id}`, label: name }))}
          {...form.getInputProps('classOfGoodsIDs')}
          value={form.values.classOfGoodsIDs.map(String)}
          onChange={(ids) => form.setFieldValue('classOfGoodsIDs', ids.map(Number))}
        />
      )}
    </Section>
  );
}
