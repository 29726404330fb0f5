import { Autocomplete, NumberInput, Select, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { ImageField } from '../../components/fields/ImageField.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { orNull, useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { type Product, useClassOptions, useFamilies } from './use-catalog.ts';

export function ProductDialog({ product, onClose }: { product?: Product; onClose(): void }): ReactNode {
  const t = useT('catalog');
  const { slug: brand } = useBrand();
  const form = useApiForm({
    t,
    initialValues: {
      name: product?.name ?? '',
      articleNumber: product?.articleNumber ?? '',
      ean: product?.ean ?? '',
      family: product?.family ?? '',
      watts: product?.watts ?? ('' as const),
      classOfGoodsID: product?.classOfGoodsID?.toString() ?? null,
      image: product?.image ?? null,
    },
    submit(values) {
      const body = {
        ...values,
        articleNumber: orNull(values.articleNumber),
        ean: orNull(values.ean),
        family: orNull(values.family),
        watts: values.watts === '' ? null : Number(values.watts),
        classOfGoodsID: Number(values.classOfGoodsID) || null,
      };
      return product
        ? api.patch('/v1/products/{id}', { path: { id: product.id }, body })
        : api.post('/v1/products', { query: { brand }, body });
    },
    success: t('saved'),
    onSuccess: onClose,
  });
  const input = (field: string) => ({ label: t(`field.${field}`), ...form.getInputProps(field) });
  return (
    <FormDialog form={form} title={product?.name ?? t('create')} onClose={onClose}>
      <TextInput required data-autofocus {...input('name')} />
      <FieldRow>
        <TextInput {...input('articleNumber')} />
        <TextInput inputMode="numeric" {...input('ean')} />
      </FieldRow>
      <FieldRow>
        <Autocomplete data={useFamilies()} limit={20} {...input('family')} />
        <NumberInput
          allowDecimal={false}
          allowNegative={false}
          hideControls
          description={t('field.watts.hint')}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          {...input('watts')}
        />
      </FieldRow>
      <Select searchable clearable limit={200} data={useClassOptions()} {...input('classOfGoodsID')} />
      <ImageField {...input('image')} />
    </FormDialog>
  );
}
