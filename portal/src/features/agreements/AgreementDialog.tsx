import { Input, Textarea, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { AudienceFields, NOBODY } from '../audiences/AudienceFields.tsx';

/** Creates an agreement, or changes its title and partners. */
export function AgreementDialog({
  agreement,
  onClose,
}: {
  agreement?: Schemas['Agreement'];
  onClose(): void;
}): ReactNode {
  const t = useT('agreements');
  const navigate = useNavigate();
  const brand = useBrand().slug;
  const form = useApiForm({
    t,
    initialValues: { title: agreement?.title ?? '', text: '', audience: agreement?.audience ?? NOBODY },
    submit: ({ text, ...body }) =>
      agreement
        ? api.patch('/v1/agreements/{id}', { path: { id: agreement.id }, body })
        : api.post('/v1/agreements', { query: { brand }, body: { ...body, text } }),
    success: t('saved'),
    onSuccess: ({ id }) => (agreement ? onClose() : navigate({ to: `/agreement/${id}`, ignoreBlocker: true })),
  });
  return (
    <FormDialog form={form} title={t(agreement ? 'assign' : 'new')} size="lg" onClose={onClose}>
      <TextInput label={t('title')} required data-autofocus {...form.getInputProps('title')} />
      {!agreement && (
        <Textarea label={t('text')} required autosize minRows={5} maxRows={12} {...form.getInputProps('text')} />
      )}
      <Input.Description>{t('audience.help')}</Input.Description>
      <AudienceFields
        value={form.values.audience}
        partners={agreement?.partners}
        onChange={(audience) => form.setFieldValue('audience', audience)}
      />
    </FormDialog>
  );
}
