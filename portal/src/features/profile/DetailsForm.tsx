import { Select, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useSession } from '../../app/session.ts';
import { ImageField } from '../../components/fields/ImageField.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { PageForm } from '../../components/form/PageForm.tsx';
import { orNull, useApiForm } from '../../components/form/use-api-form.ts';
import { Section } from '../../components/page/Section.tsx';
import { useLanguageOptions } from '../../lib/languages.ts';
import { commonText, setLanguage, useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { isConsumer } from '../consumer-accounts/routes.ts';

export function DetailsForm(): ReactNode {
  const t = useT('profile');
  const session = useSession();
  const { picture, firstname, lastname, phone, preferredLanguage } = session.user;
  const languages = useLanguageOptions();
  const form = useApiForm({
    t,
    initialValues: { picture, firstname, lastname, phone: phone ?? '', preferredLanguage },
    submit: (values) =>
      api.post('/v1/trader/profile/personal-details', { body: { ...values, phone: orNull(values.phone) } }),
    async onSuccess(profile) {
      await setLanguage(profile.preferredLanguage);
      toast.success(commonText('saved'));
    },
  });
  return (
    <PageForm form={form}>
      <Section>
        {!isConsumer(session) && <ImageField round label={t('picture')} {...form.getInputProps('picture')} />}
        <FieldRow>
          <TextInput label={t('firstname')} required autoComplete="given-name" {...form.getInputProps('firstname')} />
          <TextInput label={t('lastname')} required autoComplete="family-name" {...form.getInputProps('lastname')} />
        </FieldRow>
        <FieldRow>
          <TextInput
            label={t('phone')}
            description={t('phoneHint')}
            type="tel"
            autoComplete="tel"
            {...form.getInputProps('phone')}
          />
          <Select
            label={t('language')}
            description={t('languageHint')}
            data={languages}
            {...form.getInputProps('preferredLanguage')}
          />
        </FieldRow>
      </Section>
    </PageForm>
  );
}
