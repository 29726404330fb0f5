import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { AddressFields } from '../../components/fields/AddressFields.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { PageForm } from '../../components/form/PageForm.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { type Consumer, consumerBody, consumerValues } from '../consumers/consumer-values.ts';

export function OwnAddress({ consumer }: { consumer: Consumer }): ReactNode {
  const t = useT('consumer-accounts');
  const form = useApiForm({
    t,
    initialValues: consumerValues(consumer, undefined),
    submit: (values) =>
      api.put('/v1/consumer/profile', {
        body: consumerBody({ ...values, type: values.company.trim() ? 'BUSINESS' : 'PRIVATE' }),
      }),
    success: t('saved'),
  });
  const input = form.getInputProps;
  return (
    <PageForm form={form}>
      <Section title={t('address.title')} description={t('address.text')}>
        <FieldRow>
          <TextInput label={t('firstname')} autoComplete="given-name" {...input('person.firstname')} />
          <TextInput label={t('lastname')} required autoComplete="family-name" {...input('person.lastname')} />
        </FieldRow>
        <FieldRow>
          <TextInput label={t('company')} autoComplete="organization" {...input('company')} />
          <TextInput label={t('phone')} type="tel" autoComplete="tel" {...input('person.phone')} />
        </FieldRow>
        <AddressFields form={form} path="person.address" required={[]} />
      </Section>
    </PageForm>
  );
}
