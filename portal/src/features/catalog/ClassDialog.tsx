import { Select, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { ImageField } from '../../components/fields/ImageField.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { NO_NAMES, useLocatorLanguageOptions } from '../../lib/languages.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { type GoodsClass, lineOf } from './use-catalog.ts';

interface Props {
  classes: GoodsClass[];
  /** Without it, a class is made. */
  goodsClass?: GoodsClass;
  parentID: number | null;
  onClose(): void;
}

export function ClassDialog({ classes, goodsClass, parentID, onClose }: Props): ReactNode {
  const t = useT('catalog');
  const language = useLanguage();
  const languages = useLocatorLanguageOptions();
  const { slug: brand } = useBrand();
  const form = useApiForm({
    t,
    initialValues: {
      names: { ...NO_NAMES, ...goodsClass?.names },
      parentID: parentID?.toString() ?? null,
      image: goodsClass?.image ?? null,
    },
    validate: ({ names }) => ({
      [`names.${language}`]: Object.values(names).join('').trim() ? null : t('fault.required'),
    }),
    submit(values) {
      const names = Object.fromEntries(Object.entries(values.names).filter(([, name]) => name.trim()));
      const body = { ...values, names, parentID: Number(values.parentID) || null };
      return goodsClass
        ? api.patch('/v1/classes-of-goods/{id}', { path: { id: goodsClass.id }, body })
        : api.post('/v1/classes-of-goods', { query: { brand }, body });
    },
    success: t('saved'),
    onSuccess: onClose,
  });
  const parents = classes.filter(({ id }) => !goodsClass || !lineOf(classes, id).includes(goodsClass));

  return (
    <FormDialog form={form} title={goodsClass?.name ?? t('class.create')} onClose={onClose}>
      <TextInput label={t('name')} data-autofocus {...form.getInputProps(`names.${language}`)} />
      <Select
        label={t('class.parent')}
        placeholder={t('class.top')}
        searchable
        clearable
        limit={200}
        data={parents.map(({ id, path }) => ({ value: `${id}`, label: path }))}
        {...form.getInputProps('parentID')}
      />
      <ImageField label={t('field.image')} {...form.getInputProps('image')} />
      <SimpleGrid cols={2} verticalSpacing="xs" role="group" aria-label={t('class.translations')}>
        {languages
          .filter(({ value }) => value !== language)
          .map(({ value, label }) => (
            <TextInput key={value} label={label} lang={value} {...form.getInputProps(`names.${value}`)} />
          ))}
      </SimpleGrid>
    </FormDialog>
  );
}
