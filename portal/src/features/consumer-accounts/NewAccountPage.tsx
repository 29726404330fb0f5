import { Box, Button, Checkbox, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { hasCode } from '../../api/problem.ts';
import type { PageProps } from '../../app/feature.ts';
import { useSite } from '../../app/site.ts';
import { FieldRow, Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { PublicPage } from '../../components/page/PublicPage.tsx';
import { useLanguage, useT } from '../../lib/texts.ts';
import { restartAt } from '../../lib/unsaved.ts';
import { checkRepetition, NewPasswordFields } from '../auth/NewPasswordFields.tsx';
import { Consent } from '../sign-up/Consent.tsx';
import SignUpPage from './SignUpPage.tsx';

function NewAccountForm({ token, email }: { token: string; email: string }): ReactNode {
  const t = useT('consumer-accounts');
  const language = useLanguage();
  const { brand, links } = useSite();
  const form = useApiForm({
    t,
    guard: false,
    initialValues: {
      firstname: '',
      lastname: '',
      password: '',
      repetition: '',
      termsAccepted: false,
      newsletter: false,
    },
    validate: (values) => ({
      ...checkRepetition(t, values),
      termsAccepted: !values.termsAccepted && t('fault.required'),
    }),
    async submit({ repetition: _, ...values }) {
      await api.post('/v1/consumer/sign-ups/confirm', { body: { ...values, termsAccepted: true, token, language } });
      // The account is there either way. If signing in fails, the portal asks for it.
      await Promise.allSettled([api.post('/v1/auth/login', { body: { username: email, password: values.password } })]);
      restartAt(`/portal/?brand=${brand.slug}`);
    },
  });
  return (
    <PublicPage title={t('signUp.title')} description={t('signUp.finish', { email })}>
      <Form form={form}>
        <FieldRow>
          <TextInput label={t('firstname')} required autoComplete="given-name" {...form.getInputProps('firstname')} />
          <TextInput label={t('lastname')} required autoComplete="family-name" {...form.getInputProps('lastname')} />
        </FieldRow>
        <NewPasswordFields form={form} email={email} />
        <Consent
          label={t('signUp.terms')}
          links={{ terms: links.terms, privacy: links.privacy }}
          {...form.getInputProps('termsAccepted', { type: 'checkbox' })}
        />
        <Checkbox
          label={t('signUp.newsletter', { brand: brand.name })}
          {...form.getInputProps('newsletter', { type: 'checkbox' })}
        />
        <Button type="submit" size="md" fz="sm" loading={form.submitting}>
          {t('signUp.open')}
        </Button>
      </Form>
    </PublicPage>
  );
}

export default function NewAccountPage({ params: { token = '' } }: PageProps): ReactNode {
  const link = useQuery({
    queryKey: ['consumer sign-up', token],
    queryFn: () => api.post('/v1/consumer/sign-ups/check', { body: { token } }),
    staleTime: 'static',
  });
  if (hasCode(link.error, 'link_invalid', 'invalid_input')) return <SignUpPage expired />;
  return (
    <Box w="100%" maw={380}>
      <Loaded query={link}>{({ email }) => <NewAccountForm token={token} email={email} />}</Loaded>
    </Box>
  );
}
