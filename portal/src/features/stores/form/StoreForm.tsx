import { Select, Textarea, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { useBrand, useCan } from '../../../app/session.ts';
import { ImageField } from '../../../components/fields/ImageField.tsx';
import { FieldRow } from '../../../components/form/Form.tsx';
import { PageForm } from '../../../components/form/PageForm.tsx';
import { type ApiForm, useApiForm } from '../../../components/form/use-api-form.ts';
import { Columns } from '../../../components/page/Columns.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { optionsOf } from '../../../lib/options.ts';
import { useT } from '../../../lib/texts.ts';
import { HoursSection } from '../hours/HoursSection.tsx';
import { faultOfDay, MONDAY_FIRST } from '../hours/week.ts';
import { CardPreview } from './CardPreview.tsx';
import { bodyOf, type Draft, draftOf, isSame, patchOf, type Store } from './draft.ts';
import { OfferSection } from './OfferSection.tsx';
import { OwnerFields } from './OwnerFields.tsx';
import { PlaceSection } from './PlaceSection.tsx';

const CONTACT_TYPES = ['INFO', 'SALES', 'SUPPORT'];

/** Changes `store`, or without one adds a store. */
export function StoreForm({ store, initialValues }: { store?: Store; initialValues: Draft }): ReactNode {
  const t = useT('stores');
  const can = useCan();
  const navigate = useNavigate();
  const chosenBrand = useBrand().slug;
  const brand = store?.brand ?? chosenBrand;
  const readOnly = !can('stores.write');

  const form: ApiForm<Draft> = useApiForm({
    t,
    initialValues,
    validate({ week }) {
      // Imported hours may overlap, and that must not block a change of something else.
      if (isSame(week, form.getInitialValues().week)) return {};
      const faults = MONDAY_FIRST.map((day) => [day, faultOfDay(week, day)]);
      return Object.fromEntries(faults.map(([day, fault]) => [`week.${day}`, fault && t(`hours.${fault}`)]));
    },
    submit(values, before) {
      if (!store) return api.post('/v1/stores', { query: { brand }, body: bodyOf(values) });
      const body = patchOf(before, values);
      return api.patch('/v1/stores/{id}', { path: { id: store.id }, query: { brand }, body });
    },
    success: t(store ? 'saved' : 'added'),
    async onSuccess(saved) {
      if (!store) return navigate({ to: `/store/${saved.id}`, replace: true });
      // The server tidies postcodes and web addresses.
      form.setValues(draftOf(saved));
      form.resetDirty(draftOf(saved));
    },
  });

  return (
    <div className="store-form">
      <PageForm form={form} readOnly={readOnly} submitLabel={store ? undefined : t('addStore')}>
        <Columns aside={<CardPreview draft={form.values} tier={store?.erpusage} />}>
          <Section title={t('basics')}>
            <TextInput label={t('name')} required {...form.getInputProps('displayname')} />
            {can('stores.manage') && <OwnerFields form={form} brand={brand} store={store} />}
            <Textarea label={t('description')} autosize minRows={2} {...form.getInputProps('description')} />
            <ImageField label={t('image')} {...form.getInputProps('image')} />
          </Section>
          <PlaceSection form={form} store={store} readOnly={readOnly} />
          <Section title={t('contact')}>
            <FieldRow>
              <TextInput label={t('phone')} type="tel" {...form.getInputProps('phone')} />
              <TextInput
                label={t('email')}
                type="email"
                description={t('email.hint')}
                {...form.getInputProps('email')}
              />
            </FieldRow>
            <FieldRow>
              <TextInput label={t('fax')} type="tel" {...form.getInputProps('fax')} />
              <Select
                label={t('type')}
                clearable
                data={optionsOf(t, 'type', CONTACT_TYPES)}
                {...form.getInputProps('type')}
              />
            </FieldRow>
            <TextInput label={t('homepage')} inputMode="url" {...form.getInputProps('homepage')} />
          </Section>
          <HoursSection form={form} />
          <OfferSection form={form} brand={brand} store={store} />
        </Columns>
      </PageForm>
    </div>
  );
}
