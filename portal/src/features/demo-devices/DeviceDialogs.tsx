import { NumberInput, Radio, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { campaignsOf, type Device, setReadiness } from './readiness.ts';

export const QUANTITY = { min: 1, max: 10_000, allowDecimal: false, allowNegative: false, hideControls: true };

export function QuantityDialog({ device, onClose }: { device: Device; onClose(): void }): ReactNode {
  const t = useT('demo-devices');
  const form = useApiForm({
    t,
    initialValues: { quantity: device.quantity },
    submit: ({ quantity }) =>
      api.post('/v1/trader/demo-device/register-device', {
        body: { orgunitID: device.store.id, products: [{ productID: device.productID, quantity }] },
      }),
    fieldOf: () => 'quantity',
    success: t('saved'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={device.name} size="sm" onClose={onClose}>
      <NumberInput label={t('quantity')} required data-autofocus {...QUANTITY} {...form.getInputProps('quantity')} />
    </FormDialog>
  );
}

export interface Readiness {
  devices: Device[];
  ready: boolean;
  onDone(): void;
}

/** Asks which campaign is meant, when the chosen devices take part in several. */
export function ReadinessDialog({ devices, ready, onDone, onClose }: Readiness & { onClose(): void }): ReactNode {
  const t = useT('demo-devices');
  const campaigns = campaignsOf(devices);
  const deed = ready ? 'ready' : 'notReady';
  const form = useApiForm({
    t,
    initialValues: { campaignID: `${campaigns[0]?.id}` },
    submit: ({ campaignID }) => setReadiness(devices, Number(campaignID), ready),
    success: t(`${deed}.done`),
    onSuccess() {
      onDone();
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t(`${deed}.set`)} submitLabel={t(`${deed}.set`)} size="sm" onClose={onClose}>
      <Radio.Group label={t('campaign')} description={t('campaign.only')} {...form.getInputProps('campaignID')}>
        <Stack gap="sm" my="xs">
          {campaigns.map(({ id, name }) => (
            <Radio key={id} value={`${id}`} label={name} />
          ))}
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}
