import { Button, NumberInput, Select } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { useBrand, useCan } from '../../app/session.ts';
import { SearchMultiSelect } from '../../components/fields/SearchSelect.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { productChoices } from '../catalog/product-choices.ts';
import { StoreSelect } from '../stores/StoreSelect.tsx';
import { QUANTITY } from './DeviceDialogs.tsx';
import { useOpenCampaigns } from './use-open-campaigns.ts';

interface Props {
  /** Without it, the dialog asks for the store, unless there is only one. */
  storeID?: number;
}

function RegisterDialog({ storeID, onClose }: Props & { onClose(): void }): ReactNode {
  const t = useT('demo-devices');
  const brand = useBrand().slug;
  const campaigns = useOpenCampaigns();
  const form = useApiForm({
    t,
    initialValues: { orgunitID: storeID ?? null, productID: [] as number[], quantity: 1, campaignID: null },
    submit: ({ orgunitID, productID: ids, quantity, campaignID }) =>
      api.post('/v1/trader/demo-device/register-device', {
        body: {
          orgunitID: Number(orgunitID),
          products: ids.map((productID) => ({ productID, quantity })),
          campaignID: Number(campaignID) || undefined,
        },
      }),
    fieldOf: (field) => field.replace(/^products\.\d+\./, ''),
    success: t('registered'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('register')} submitLabel={t('register.submit')} onClose={onClose}>
      {!storeID && <StoreSelect label={t('store')} required {...form.getInputProps('orgunitID')} />}
      <Select
        label={t('register.campaign')}
        description={t('register.campaignHint')}
        placeholder={t('register.later')}
        nothingFoundMessage={t('noCampaign')}
        clearable
        data={campaigns}
        {...form.getInputProps('campaignID')}
      />
      <SearchMultiSelect
        label={t('products')}
        required
        search={productChoices({ brand, campaignID: Number(form.values.campaignID) || undefined })}
        {...form.getInputProps('productID')}
      />
      <NumberInput
        label={t('quantity')}
        description={t('register.quantityHint')}
        required
        {...QUANTITY}
        {...form.getInputProps('quantity')}
      />
    </FormDialog>
  );
}

export function RegisterButton({ storeID }: Props): ReactNode {
  const t = useT('demo-devices');
  const [opened, { open, close }] = useDisclosure();
  const mayChange = useCan()('demoDevices.write');
  const query = { brand: useBrand().slug, limit: 1 };
  const stores = useGet('/v1/stores', { query }, { enabled: mayChange && !storeID }).data;
  const onlyStore = stores?.total === 1 ? stores.list[0] : undefined;
  if (!mayChange) return null;
  return (
    <>
      <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={open}>
        {t('register')}
      </Button>
      {opened && <RegisterDialog storeID={storeID ?? onlyStore?.id} onClose={close} />}
    </>
  );
}
