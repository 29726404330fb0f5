import './locators.css';
import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSession } from '../../app/session.ts';
import { NameAndSlugFields } from '../../components/fields/NameAndSlugFields.tsx';
import { PageForm } from '../../components/form/PageForm.tsx';
import type { ApiForm } from '../../components/form/use-api-form.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import type { Draft, SavedLocator } from './draft.ts';
import { LookFields } from './LookFields.tsx';
import { Preview } from './Preview.tsx';
import { StoreFilters } from './StoreFilters.tsx';

export function Builder({ form, saved }: { form: ApiForm<Draft>; saved?: SavedLocator }): ReactNode {
  const t = useT('locators');
  const { brands, partner } = useSession();

  // Partners and products belong to one brand.
  const changeBrand = (brand: string | null): void =>
    form.setValues({ brand: brand ?? form.values.brand, partnerID: partner?.id ?? null, productIDs: [] });

  return (
    <div className="builder">
      <PageForm form={form}>
        <Section>
          <NameAndSlugFields form={form} t={t} isNew={!saved} nameHelp={t('name.help')} />
          {brands.length > 1 && (
            <Select
              label={t('brand')}
              data={brands.map(({ slug, name }) => ({ value: slug, label: name }))}
              readOnly={Boolean(saved)}
              variant={saved && 'filled'}
              {...form.getInputProps('brand')}
              onChange={changeBrand}
            />
          )}
        </Section>
        <StoreFilters key={form.values.brand} form={form} saved={saved} />
        <LookFields form={form} />
      </PageForm>
      <Preview draft={form.values} />
    </div>
  );
}
