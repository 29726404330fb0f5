import { Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSite } from '../../app/site.ts';
import { AddressFields } from '../../components/fields/AddressFields.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import type { ApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { type Draft, vatLabel } from './draft.ts';

interface Props {
  form: ApiForm<Draft>;
}

function useField({ form }: Props) {
  const t = useT('sign-up');
  return (path: string, label = path) => ({ label: t(label), ...form.getInputProps(path) });
}

export function CompanyFields({ form }: Props): ReactNode {
  const t = useT('sign-up');
  const field = useField({ form });
  const { country } = form.values.address;
  const hasPostcodes = useSite().countries.some(({ id, postcodePattern }) => id === country && postcodePattern);
  return (
    <>
      <FieldRow>
        <TextInput required autoComplete="organization" description={t('displayname.hint')} {...field('displayname')} />
        <TextInput description={t('legalName.hint')} {...field('company', 'legalName')} />
      </FieldRow>
      <AddressFields
        form={form}
        required={['country', 'street', 'city', ...(hasPostcodes ? ['zipcode' as const] : [])]}
      />
      <FieldRow>
        <TextInput required type="tel" autoComplete="tel" {...field('phone')} />
        <TextInput inputMode="url" autoComplete="url" {...field('homepage')} />
        <TextInput {...field('salestaxid', vatLabel(country))} />
      </FieldRow>
    </>
  );
}

export function ContactFields({ form }: Props): ReactNode {
  const t = useT('sign-up');
  const field = useField({ form });
  return (
    <>
      <FieldRow>
        <TextInput required autoComplete="given-name" {...field('contact.firstname', 'firstname')} />
        <TextInput required autoComplete="family-name" {...field('contact.lastname', 'lastname')} />
      </FieldRow>
      <FieldRow>
        <TextInput
          required
          type="email"
          autoComplete="email"
          description={t('email.hint')}
          {...field('contact.email', 'email')}
        />
        <TextInput type="tel" autoComplete="tel" {...field('contact.phone', 'phone')} />
      </FieldRow>
    </>
  );
}

export function AdditionalFields({ form }: Props): ReactNode {
  const field = useField({ form });
  return (
    <>
      <FieldRow>
        <TextInput {...field('legalForm')} />
        <TextInput {...field('managementBody')} />
      </FieldRow>
      <FieldRow>
        <TextInput {...field('crnumber')} />
        <TextInput {...field('crcity')} />
      </FieldRow>
      <FieldRow>
        <TextInput {...field('taxnumber')} />
        <TextInput type="email" {...field('email', 'companyEmail')} />
      </FieldRow>
      <Textarea autosize minRows={3} {...field('message')} />
    </>
  );
}
