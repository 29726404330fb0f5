import { Alert, Anchor, Button, Checkbox, Group, PasswordInput, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { hasCode } from '../../api/problem.ts';
import { acceptToken } from '../../api/tokens.ts';
import type { Body } from '../../api/types.ts';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { useCaptcha } from '../../lib/use-captcha.ts';

type Credentials = Body<'post', '/v1/auth/login'>;

export const PROMINENT_FIELD = { required: true, withAsterisk: false, size: 'md', labelProps: { fz: 'sm' } };

interface Props {
  /** Fixes who signs in, when a session has run out. */
  username?: string;
  forgotLink: ReactNode;
  onSignedIn?(): unknown;
}

export function SignInForm({ username, forgotLink, onSignedIn }: Props): ReactNode {
  const t = useT('auth');
  const loginCaptcha = useCaptcha('dealerhub_login');
  const recoveryCaptcha = useCaptcha('dealerhub_recovery');
  const [step, setStep] = useState<'password' | 'code' | 'app' | 'blocked' | 'unblockSent'>('password');
  const asksForCode = step === 'code' || step === 'app';

  async function attempt(body: Credentials): Promise<boolean> {
    try {
      acceptToken((await api.post('/v1/auth/login', { body })).accessToken);
      return true;
    } catch (error) {
      if (hasCode(error, 'captcha_required') && !body.captcha)
        return attempt({ ...body, captcha: await loginCaptcha() });
      if (hasCode(error, 'account_blocked')) setStep('blocked');
      else if (hasCode(error, 'verification_code_required')) setStep('code');
      else if (hasCode(error, 'authenticator_code_required')) setStep('app');
      else throw error;
      return false;
    }
  }

  const form = useApiForm({
    t,
    guard: false,
    initialValues: { username: username ?? '', password: '', stayLoggedIn: false, code: '' },
    async submit({ code, ...credentials }) {
      if (step !== 'blocked')
        return attempt({ ...credentials, code: asksForCode ? code.replace(/\s/g, '') : undefined });
      await api.post('/v1/auth/unblock', {
        body: { username: credentials.username, captcha: await recoveryCaptcha() },
      });
      setStep('unblockSent');
      return false;
    },
    onSuccess: (signedIn) => signedIn && onSignedIn?.(),
  });

  function startOver(): void {
    const { username: typed, stayLoggedIn } = form.values;
    form.discard();
    form.setValues({ username: typed, stayLoggedIn, password: '', code: '' });
    setStep('password');
  }

  return (
    <Form form={form}>
      {step === 'password' ? (
        <>
          <TextInput
            {...PROMINENT_FIELD}
            label={t('email')}
            type="email"
            autoComplete="username"
            readOnly={Boolean(username)}
            {...form.getInputProps('username')}
          />
          <PasswordInput
            {...PROMINENT_FIELD}
            label={t('password')}
            autoComplete="current-password"
            data-autofocus
            {...form.getInputProps('password')}
          />
          <Group justify="space-between" gap="xs">
            <Checkbox label={t('remember')} {...form.getInputProps('stayLoggedIn', { type: 'checkbox' })} />
            {forgotLink}
          </Group>
        </>
      ) : (
        <Alert color={step === 'blocked' ? 'red' : 'blue'}>{t(`step.${step}`)}</Alert>
      )}
      {asksForCode && (
        <TextInput
          {...PROMINENT_FIELD}
          autoFocus
          label={t('code')}
          inputMode="numeric"
          autoComplete="one-time-code"
          {...form.getInputProps('code')}
        />
      )}
      {step !== 'unblockSent' && (
        <Button type="submit" size="md" fz="sm" mt={4} loading={form.submitting}>
          {t(step === 'blocked' ? 'unblock' : 'signIn')}
        </Button>
      )}
      {step !== 'password' && (
        <Anchor component="button" type="button" onClick={startOver}>
          {t('backToSignIn')}
        </Anchor>
      )}
    </Form>
  );
}
