import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { restartAt } from '../../lib/unsaved.ts';
import { checkRepetition, NewPasswordFields } from './NewPasswordFields.tsx';
import { SignInLink } from './ToSignIn.tsx';

interface Props {
  token: string;
  email: string;
  mayKeepOld: boolean;
  /** Called if the new password alone does not sign the user in, as when a code is needed too. */
  onSet(): void;
}

export function SetPasswordForm({ token, email, mayKeepOld, onSet }: Props): ReactNode {
  const t = useT('auth');
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { password: '', repetition: '' },
    validate: (values) => checkRepetition(t, values),
    async submit({ password }) {
      await api.post('/v1/password/password-by-operation-token', { body: { token, password } });
      await api
        .post('/v1/auth/login', { body: { username: email, password } })
        .then(() => restartAt('/portal/'), onSet);
    },
  });
  return (
    <Form form={form}>
      <NewPasswordFields form={form} email={email} />
      <Button type="submit" size="md" fz="sm" mt={4} loading={form.submitting}>
        {t('setPassword')}
      </Button>
      {mayKeepOld && <SignInLink label={t('keepPassword')} />}
    </Form>
  );
}
