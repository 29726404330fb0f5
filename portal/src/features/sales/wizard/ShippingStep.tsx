import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { AddressFields } from '../../../components/fields/AddressFields.tsx';
import { FieldRow } from '../../../components/form/Form.tsx';
import { orNull, useApiForm } from '../../../components/form/use-api-form.ts';
import { useT } from '../../../lib/texts.ts';
import { changeSale, useLikelyCountry } from '../sale.ts';
import { StepForm, type StepProps } from './StepForm.tsx';

export function ShippingStep({ sale, offer, onNext, onBack }: StepProps): ReactNode {
  const t = useT('sales');
  const likelyCountry = useLikelyCountry(offer);
  const to = sale.shippingAddress;
  const { street, nr, zipcode, city, state, country } =
    to?.address ?? (sale.beneficiary === 'CONSUMER' ? sale.consumer?.person.address : null) ?? {};
  const form = useApiForm({
    t,
    initialValues: {
      name1: to?.name1 ?? sale.consumerName ?? sale.partner?.name ?? '',
      name2: to?.name2 ?? '',
      address: {
        street: street ?? '',
        nr: nr ?? '',
        zipcode: zipcode ?? '',
        city: city ?? '',
        state: state ?? '',
        country: country ?? likelyCountry ?? '',
      },
    },
    submit: ({ name1, name2, address }) =>
      changeSale(sale.id, {
        shippingAddress: {
          name1,
          name2: orNull(name2),
          address: { ...address, nr: orNull(address.nr), state: orNull(address.state) },
        },
      }),
    fieldOf: (field) => field.replace(/^shippingAddress\./, ''),
    onSuccess: onNext,
  });
  return (
    <StepForm form={form} onBack={onBack}>
      <FieldRow>
        <TextInput label={t('name')} required {...form.getInputProps('name1')} />
        <TextInput label={t('careOf')} {...form.getInputProps('name2')} />
      </FieldRow>
      <AddressFields form={form} required={['country', 'street', 'zipcode', 'city']} />
    </StepForm>
  );
}
