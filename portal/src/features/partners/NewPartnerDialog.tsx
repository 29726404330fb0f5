import { Select, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { AddressFields } from '../../components/fields/AddressFields.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { orNull, useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { useTiers } from './partner.ts';

export function NewPartnerDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT('partners');
  const navigate = useNavigate();
  const { slug: brand } = useBrand();
  const form = useApiForm({
    t,
    initialValues: {
      displayname: '',
      email: '',
      address: { country: '', street: '', nr: '', zipcode: '', city: '', state: '' },
      relation: { erpusage: null, erpnumber: '' },
    },
    submit: (values) => api.post('/v1/partners', { body: { ...values, brand, email: orNull(values.email) } }),
    success: t('created'),
    onSuccess: ({ id }) => navigate({ to: `/partner/${id}`, ignoreBlocker: true }),
  });
  return (
    <FormDialog form={form} title={t('create')} submitLabel={t('create')} onClose={onClose}>
      <FieldRow>
        <TextInput label={t('field.displayname')} required data-autofocus {...form.getInputProps('displayname')} />
        <TextInput label={t('field.email')} type="email" {...form.getInputProps('email')} />
      </FieldRow>
      <AddressFields form={form} required={['country']} />
      <FieldRow>
        <Select
          label={t('field.erpusage')}
          clearable
          data={useTiers().options}
          {...form.getInputProps('relation.erpusage')}
        />
        <TextInput label={t('field.erpnumber')} {...form.getInputProps('relation.erpnumber')} />
      </FieldRow>
    </FormDialog>
  );
}
