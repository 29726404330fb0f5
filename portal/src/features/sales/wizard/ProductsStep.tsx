import '../../scanning/scanning.css';
import { ActionIcon, Alert, Button, Fieldset, Group, NumberInput, TextInput } from '@mantine/core';
import { IconScan, IconTrash } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import { Dialog } from '../../../components/Dialog.tsx';
import { orNull, useApiForm } from '../../../components/form/use-api-form.ts';
import { useT } from '../../../lib/texts.ts';
import { Camera } from '../../scanning/Camera.tsx';
import { changeSale } from '../sale.ts';
import {
  isByThePiece,
  type Line,
  lineOf,
  mayAdd,
  NUMBER_FIELDS,
  type Product,
  productWithEan,
  withProduct,
} from './lines.ts';
import { ProductPicker } from './ProductPicker.tsx';
import { StepForm, type StepProps } from './StepForm.tsx';

const itemOf = ({ serialnumber, imei, ean, coupon, ...line }: Line) => ({
  ...line,
  ...{ serialnumber: orNull(serialnumber), imei: orNull(imei), ean: orNull(ean), coupon: orNull(coupon) },
});

export function ProductsStep({ sale, offer, onNext, onBack }: StepProps): ReactNode {
  const t = useT('sales');
  const tCampaigns = useT('campaigns');
  const [onCode, setOnCode] = useState<(code: string) => void>();
  // A serial that was scanned before its product was chosen.
  const [serial, setSerial] = useState<string>();
  const form = useApiForm({
    t,
    initialValues: { products: sale.products.map(lineOf) },
    validate: ({ products }) => ({ products: products.length === 0 && t('missing.PRODUCTS') }),
    submit: ({ products }) => changeSale(sale.id, { products: products.map(itemOf) }),
    onSuccess: onNext,
  });
  const lines = form.values.products;
  const scan = (take: (code: string) => void) => () => setOnCode(() => take);

  function add(product: Product, ean?: string): void {
    const added = withProduct(offer, lines, product, ean);
    form.setFieldValue('products', added);
    if (serial && offer.productNumbers.includes('SERIAL'))
      form.setFieldValue(`products.${added.length - 1}.serialnumber`, serial);
    setSerial(undefined);
  }

  function addScanned(code: string): void {
    const product = productWithEan(offer, code);
    if (product && mayAdd(offer, lines, product)) add(product, code);
    else setSerial(code);
  }

  const numberInput = (index: number, kind: keyof typeof NUMBER_FIELDS): ReactNode => {
    const [path, label] = [`products.${index}.${NUMBER_FIELDS[kind]}`, tCampaigns(`productNumbers.${kind}`)];
    const camera = (
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={t('scanThis', { what: label })}
        onClick={scan((code) => form.setFieldValue(path, code))}
      >
        <IconScan size={18} aria-hidden />
      </ActionIcon>
    );
    return (
      <TextInput
        key={kind}
        label={label}
        required
        flex="1 1 180px"
        autoComplete="off"
        rightSection={camera}
        {...form.getInputProps(path)}
      />
    );
  };

  return (
    <>
      <StepForm form={form} onBack={onBack}>
        <Button variant="default" leftSection={<IconScan size={16} aria-hidden />} onClick={scan(addScanned)}>
          {t('scan')}
        </Button>
        {serial && <Alert color="blue">{t('scanned', { code: serial })}</Alert>}
        <ProductPicker offer={offer} lines={lines} onAdd={add} />
        {lines.map(({ productID }, index) => {
          const product = offer.products.find(({ id }) => id === productID);
          const name = (product ?? sale.products.find((item) => item.productID === productID))?.name;
          return (
            <Fieldset key={index} legend={name}>
              <Group align="start" gap="xs">
                {!isByThePiece(offer) && !product?.kit && (
                  <NumberInput
                    label={t('quantity')}
                    required
                    min={1}
                    allowDecimal={false}
                    w={110}
                    {...form.getInputProps(`products.${index}.quantity`)}
                  />
                )}
                {offer.productNumbers.map((kind) => numberInput(index, kind))}
                <ActionIcon
                  variant="default"
                  size={36}
                  mt={25}
                  aria-label={`${t('remove')}: ${name}`}
                  onClick={() => form.removeListItem('products', index)}
                >
                  <IconTrash size={16} aria-hidden />
                </ActionIcon>
              </Group>
            </Fieldset>
          );
        })}
      </StepForm>
      {onCode && (
        <Dialog title={t('scan')} onClose={() => setOnCode(undefined)}>
          <Suspense>
            <Camera
              onCode={(code) => {
                onCode(code);
                setOnCode(undefined);
              }}
            />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
