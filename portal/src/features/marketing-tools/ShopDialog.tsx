import { Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { ImageField } from '../../components/fields/ImageField.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { AudienceFields, NOBODY } from '../audiences/AudienceFields.tsx';
import { LanguageInputs } from '../content/editor/LanguageInputs.tsx';
import { changedValues } from '../partners/partner.ts';

interface Props {
  shop?: Schemas['Shop'];
  onSecret(secret: string): void;
  onClose(): void;
}

export function ShopDialog({ shop, onSecret, onClose }: Props): ReactNode {
  const t = useT('marketing-tools');
  const brand = useBrand().slug;
  const initialValues = {
    name: shop?.name ?? '',
    code: shop?.code ?? '',
    url: shop?.url ?? '',
    descriptions: shop?.descriptions ?? {},
    picture: shop?.picture ?? null,
    active: shop?.active ?? true,
    audience: shop?.audience ?? { ...NOBODY, allPartners: true },
  };
  const form = useApiForm({
    t,
    initialValues,
    async submit(values, before): Promise<void> {
      if (shop) await api.patch('/v1/shops/{id}', { path: { id: shop.id }, body: changedValues(before, values) });
      else onSecret((await api.post('/v1/shops', { body: { ...values, brand } })).secret);
    },
    success: t('saved'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={shop?.name ?? t('new')} size="lg" onClose={onClose}>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <TextInput
        label={t('code')}
        description={t('code.hint')}
        required
        readOnly={Boolean(shop)}
        autoCapitalize="none"
        {...form.getInputProps('code')}
      />
      <TextInput type="url" label={t('url')} description={t('url.hint')} required {...form.getInputProps('url')} />
      <LanguageInputs label={t('description')} maxLength={300} {...form.getInputProps('descriptions')} />
      <ImageField label={t('picture')} {...form.getInputProps('picture')} />
      <Switch label={t('active')} {...form.getInputProps('active', { type: 'checkbox' })} />
      <AudienceFields
        value={form.values.audience}
        onChange={(audience) => form.setFieldValue('audience', audience)}
        partners={shop?.audiencePartners}
      />
    </FormDialog>
  );
}
