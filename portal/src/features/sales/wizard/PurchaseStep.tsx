import { Button, Group, Radio, TextInput } from '@mantine/core';
import { IconUserPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api/client.ts';
import { DateField } from '../../../components/fields/DateField.tsx';
import { type Choice, SearchSelect } from '../../../components/fields/SearchSelect.tsx';
import { FieldRow } from '../../../components/form/Form.tsx';
import { orNull, useApiForm } from '../../../components/form/use-api-form.ts';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { changeSale } from '../sale.ts';
import { SellerDialog } from './SellerDialog.tsx';
import { StepForm, type StepProps } from './StepForm.tsx';

export function PurchaseStep({ sale, offer, onNext }: StepProps): ReactNode {
  const t = useT('sales');
  const tCampaigns = useT('campaigns');
  const format = useFormat();
  const [seller, setSeller] = useState(sale.seller);
  const [addsSeller, setAddsSeller] = useState(false);
  const partnerID = sale.partner?.id;
  const form = useApiForm({
    t,
    initialValues: {
      purchaseDate: sale.purchaseDate,
      invoiceNumber: sale.invoiceNumber ?? '',
      orderNumber: sale.orderNumber ?? '',
      storeID: sale.storeID,
      storeName: sale.storeName ?? '',
      sellerID: sale.seller?.id ?? null,
      salePoint: offer.salePoint === 'BOTH' ? sale.salePoint : offer.salePoint,
    },
    validate: ({ salePoint }) => ({ salePoint: !salePoint && t('fault.required') }),
    submit: ({ storeID, storeName, sellerID, orderNumber, ...values }) =>
      changeSale(sale.id, {
        ...values,
        orderNumber: orNull(orderNumber),
        ...(partnerID ? { storeID, sellerID } : { storeName }),
      }),
    onSuccess: onNext,
  });

  async function stores(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/stores', {
      query: { brand: sale.brand, partnerID, countries: offer.countries, q },
    });
    return list.map(({ id, displayname, address }) => ({ id, label: `${displayname} · ${format.address(address)}` }));
  }

  async function sellers(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/sellers', { query: { partnerID, q } });
    return list.map(({ id, name }) => ({ id, label: name }));
  }

  const knownStores = sale.storeID ? [{ id: sale.storeID, label: `${sale.storeName}` }] : [];
  const period = `${format.date(offer.startsOn)} – ${offer.endsOn ? format.date(offer.endsOn) : tCampaigns('noEnd')}`;
  return (
    <>
      <StepForm form={form}>
        <DateField
          label={t('purchaseDate')}
          description={t('period', { period })}
          required
          {...form.getInputProps('purchaseDate')}
        />
        <FieldRow>
          <TextInput label={t('invoiceNumber')} required autoComplete="off" {...form.getInputProps('invoiceNumber')} />
          <TextInput label={t('orderNumber')} autoComplete="off" {...form.getInputProps('orderNumber')} />
        </FieldRow>
        {offer.salePoint === 'BOTH' && (
          <Radio.Group label={tCampaigns('salePoint')} withAsterisk {...form.getInputProps('salePoint')}>
            <Group mt={6}>
              {['OFFLINE', 'ONLINE'].map((value) => (
                <Radio key={value} value={value} label={tCampaigns(`salePoint.${value}`)} />
              ))}
            </Group>
          </Radio.Group>
        )}
        {partnerID ? (
          <>
            <SearchSelect
              label={t('store')}
              required
              search={stores}
              known={knownStores}
              {...form.getInputProps('storeID')}
            />
            <Group align="end" gap="xs">
              <SearchSelect
                label={t('seller')}
                flex="1 1 200px"
                search={sellers}
                known={seller ? [{ id: seller.id, label: seller.name }] : []}
                {...form.getInputProps('sellerID')}
              />
              <Button
                variant="default"
                leftSection={<IconUserPlus size={16} aria-hidden />}
                onClick={() => setAddsSeller(true)}
              >
                {t('newSeller')}
              </Button>
            </Group>
          </>
        ) : (
          <TextInput label={t('store')} required {...form.getInputProps('storeName')} />
        )}
      </StepForm>
      {addsSeller && (
        <SellerDialog
          partnerID={partnerID}
          onAdded={(added) => {
            setSeller(added);
            form.setFieldValue('sellerID', added.id);
          }}
          onClose={() => setAddsSeller(false)}
        />
      )}
    </>
  );
}
