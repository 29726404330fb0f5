import { Anchor, Checkbox, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand, useSession } from '../../app/session.ts';
import { AddressFields } from '../../components/fields/AddressFields.tsx';
import { ImageField } from '../../components/fields/ImageField.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { PageForm } from '../../components/form/PageForm.tsx';
import { type ApiForm, useApiForm } from '../../components/form/use-api-form.ts';
import { Section } from '../../components/page/Section.tsx';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { type CompanyValues, LEGAL_FIELDS, patchOf, valuesOf } from './company-values.ts';
import type { Partner } from './partner.ts';

const SALUTATIONS = ['EMPTY', 'MS', 'MR'];
const TWO_COLUMNS = { base: 1, xs: 2 };

export function CompanyForm({ partner }: { partner: Partner }): ReactNode {
  const t = useT('partners');
  const { isStaff } = useSession();
  const { terms } = useBrand().links;
  const form: ApiForm<CompanyValues> = useApiForm({
    t,
    initialValues: valuesOf(partner),
    submit: (values, before) =>
      api.patch('/v1/partners/{id}', { path: { id: partner.id }, body: patchOf(before, values) }),
    success: t('saved'),
    // The server tidies the spelling of some values.
    onSuccess(saved) {
      form.setInitialValues(valuesOf(saved));
      form.reset();
    },
  });
  const input = (field: string, label = `field.${field}`) => ({ label: t(label), ...form.getInputProps(field) });

  return (
    <div style={{ maxWidth: 820 }}>
      <PageForm form={form}>
        <Section title={t('masterData')}>
          <FieldRow>
            <TextInput required {...input('displayname')} />
            <TextInput {...input('company')} />
          </FieldRow>
          <AddressFields form={form} required={['country']} />
          <ImageField {...input('logo')} />
        </Section>
        <Section title={t('contactData')}>
          <SimpleGrid cols={TWO_COLUMNS}>
            <TextInput type="tel" {...input('phone')} />
            <TextInput type="tel" {...input('fax')} />
            <TextInput type="email" {...input('email')} />
            <TextInput inputMode="url" {...input('homepage')} />
          </SimpleGrid>
        </Section>
        <Section title={t('contactPerson')}>
          <SimpleGrid cols={TWO_COLUMNS}>
            <NativeSelect
              data={optionsOf(t, 'salutation', SALUTATIONS)}
              {...input('contact.salutation', 'salutation')}
            />
            <TextInput {...input('contact.title', 'personTitle')} />
            <TextInput {...input('contact.firstname', 'firstname')} />
            <TextInput {...input('contact.lastname', 'lastname')} />
            <TextInput type="email" {...input('contact.email', 'contact.email')} />
            <TextInput type="tel" {...input('contact.phone', 'contact.phone')} />
          </SimpleGrid>
        </Section>
        <Section title={t('legalData')}>
          <SimpleGrid cols={TWO_COLUMNS}>
            {LEGAL_FIELDS.map((field) => (
              <TextInput key={field} {...input(field)} />
            ))}
          </SimpleGrid>
        </Section>
        {!isStaff && (
          <Section>
            <Checkbox
              label={t('confirmData')}
              description={
                terms && (
                  <Anchor href={terms} target="_blank" rel="noreferrer" inherit>
                    {t('footer.terms')}
                  </Anchor>
                )
              }
              {...form.getInputProps('termsAccepted', { type: 'checkbox' })}
            />
          </Section>
        )}
      </PageForm>
    </div>
  );
}
