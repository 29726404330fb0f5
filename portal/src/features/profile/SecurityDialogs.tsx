import { PasswordInput, type PasswordInputProps, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useSession } from '../../app/session.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { checkRepetition, NewPasswordFields } from '../auth/NewPasswordFields.tsx';

interface Props {
  onClose(): void;
}

export function CurrentPassword(input: PasswordInputProps): ReactNode {
  const t = useT('profile');
  return <PasswordInput label={t('currentPassword')} required autoComplete="current-password" {...input} />;
}

export function EmailDialog({ onClose }: Props): ReactNode {
  const t = useT('profile');
  const form = useApiForm({
    t,
    initialValues: { email: '', currentPassword: '' },
    submit: (body) => api.post('/v1/trader/profile/email', { body }).then(() => body),
    success: ({ email }) => t('emailLinkSent', { email }),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} size="sm" title={t('change.email')} submitLabel={t('sendLink')} onClose={onClose}>
      <TextInput
        label={t('newEmail')}
        description={t('newEmailHint')}
        type="email"
        required
        data-autofocus
        {...form.getInputProps('email')}
      />
      <CurrentPassword {...form.getInputProps('currentPassword')} />
    </FormDialog>
  );
}

export function PasswordDialog({ onClose }: Props): ReactNode {
  const t = useT('profile');
  const { user } = useSession();
  const form = useApiForm({
    t,
    initialValues: { currentPassword: '', password: '', repetition: '' },
    validate: (values) => checkRepetition(t, values),
    submit: ({ currentPassword, password }) =>
      api.post('/v1/trader/profile/password', { body: { currentPassword, password } }),
    success: t('passwordChanged'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} size="sm" title={t('change.password')} onClose={onClose}>
      <CurrentPassword data-autofocus {...form.getInputProps('currentPassword')} />
      <NewPasswordFields form={form} email={user.email} />
    </FormDialog>
  );
}

export function PhoneCodeDialog({ onClose }: Props): ReactNode {
  const t = useT('profile');
  const { user } = useSession();
  const form = useApiForm({
    t,
    initialValues: { code: '' },
    submit: ({ code }) =>
      api.post('/v1/trader/profile/phone-verification', { body: { code: code.replace(/\s/g, '') } }),
    success: t('phoneVerified'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} size="sm" title={t('verifyPhone')} submitLabel={t('verify')} onClose={onClose}>
      <Text>{t('codeSent', { phone: user.phone })}</Text>
      <TextInput
        label={t('code')}
        required
        data-autofocus
        inputMode="numeric"
        autoComplete="one-time-code"
        {...form.getInputProps('code')}
      />
    </FormDialog>
  );
}
