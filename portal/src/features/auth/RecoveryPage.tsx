import { Alert, Button, TextInput } from '@mantine/core';
import { IconMailCheck } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { PublicPage } from '../../components/page/PublicPage.tsx';
import { useT } from '../../lib/texts.ts';
import { useCaptcha } from '../../lib/use-captcha.ts';
import { PROMINENT_FIELD } from './SignInForm.tsx';
import { SignInLink } from './ToSignIn.tsx';

export function RecoveryForm(): ReactNode {
  const t = useT('auth');
  const captcha = useCaptcha('dealerhub_recovery');
  const [sent, setSent] = useState(false);
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { username: '' },
    submit: async ({ username }) => api.post('/v1/auth/recovery', { body: { username, captcha: await captcha() } }),
    onSuccess: () => setSent(true),
  });

  return (
    <>
      {sent ? (
        <Alert color="green" icon={<IconMailCheck size={18} aria-hidden />}>
          {t('recovery.sent', { email: form.values.username })}
        </Alert>
      ) : (
        <Form form={form}>
          <TextInput
            {...PROMINENT_FIELD}
            label={t('email')}
            type="email"
            autoComplete="username"
            {...form.getInputProps('username')}
          />
          <Button type="submit" size="md" fz="sm" loading={form.submitting}>
            {t('recovery.send')}
          </Button>
        </Form>
      )}
      <SignInLink />
    </>
  );
}

export default function RecoveryPage(): ReactNode {
  const t = useT('auth');
  return (
    <PublicPage title={t('forgot')} description={t('recovery.text')}>
      <RecoveryForm />
    </PublicPage>
  );
}
