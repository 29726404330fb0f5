import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { FieldRow } from '../../../components/form/Form.tsx';
import { FormDialog } from '../../../components/form/FormDialog.tsx';
import { orNull, useApiForm } from '../../../components/form/use-api-form.ts';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { Lines } from '../../projects/parts/Lines.tsx';
import type { SaleSummary } from '../sale.ts';

export function ShipmentDialog({ sale, onClose }: { sale: SaleSummary; onClose(): void }): ReactNode {
  const t = useT('sales');
  const format = useFormat();
  const to = sale.shippingAddress;
  const form = useApiForm({
    t,
    initialValues: { carrier: '', trackingNumber: '', trackingUrl: '' },
    submit: ({ carrier, trackingNumber, trackingUrl }) =>
      api.put('/v1/sales/{id}/shipment', {
        path: { id: sale.id },
        body: { carrier, trackingNumber: orNull(trackingNumber), trackingUrl: orNull(trackingUrl) },
      }),
    success: t('saved'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('ship')} onClose={onClose}>
      {to && <Lines lines={[to.name1, to.name2, format.address(to.address), format.country(to.address.country)]} />}
      <FieldRow>
        <TextInput label={t('carrier')} required data-autofocus {...form.getInputProps('carrier')} />
        <TextInput label={t('trackingNumber')} {...form.getInputProps('trackingNumber')} />
      </FieldRow>
      <TextInput label={t('trackingUrl')} type="url" {...form.getInputProps('trackingUrl')} />
    </FormDialog>
  );
}
