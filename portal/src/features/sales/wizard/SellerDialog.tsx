import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import type { Schemas } from '../../../api/types.ts';
import { FieldRow } from '../../../components/form/Form.tsx';
import { FormDialog } from '../../../components/form/FormDialog.tsx';
import { orNull, useApiForm } from '../../../components/form/use-api-form.ts';
import { useT } from '../../../lib/texts.ts';

interface Props {
  partnerID?: number;
  onAdded(seller: Schemas['Seller']): void;
  onClose(): void;
}

export function SellerDialog({ partnerID, onAdded, onClose }: Props): ReactNode {
  const t = useT('sales');
  const form = useApiForm({
    t,
    initialValues: { firstname: '', lastname: '', email: '', staffNumber: '' },
    submit: ({ email, staffNumber, ...names }) =>
      api.post('/v1/sellers', {
        body: { ...names, partnerID, email: orNull(email), staffNumber: orNull(staffNumber) },
      }),
    onSuccess(seller) {
      onAdded(seller);
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t('newSeller')} onClose={onClose}>
      <FieldRow>
        <TextInput label={t('firstname')} required data-autofocus {...form.getInputProps('firstname')} />
        <TextInput label={t('lastname')} required {...form.getInputProps('lastname')} />
      </FieldRow>
      <FieldRow>
        <TextInput label={t('email')} type="email" {...form.getInputProps('email')} />
        <TextInput label={t('staffNumber')} {...form.getInputProps('staffNumber')} />
      </FieldRow>
    </FormDialog>
  );
}
