import { Anchor, Button, Group, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { PublicPage } from '../../components/page/PublicPage.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { PROMINENT_FIELD } from '../auth/SignInForm.tsx';

interface Props {
  token: string;
  email: string;
  resend(): Promise<void>;
  onChangeAddress(): void;
  onConfirmed(): void;
}

export function CodeStep({ token, email, resend, onChangeAddress, onConfirmed }: Props): ReactNode {
  const t = useT('sign-up');
  const { run, running } = useAction(t);
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { code: '' },
    submit: ({ code }) => api.post('/v1/sign-ups/confirm', { body: { token, code: code.replace(/\s/g, '') } }),
    onSuccess: onConfirmed,
  });
  return (
    <PublicPage title={t('code.title')} description={t('code.text', { email })}>
      <Form form={form}>
        <TextInput
          {...PROMINENT_FIELD}
          autoFocus
          label={t('code')}
          inputMode="numeric"
          autoComplete="one-time-code"
          {...form.getInputProps('code')}
        />
        <Button type="submit" size="md" fz="sm" loading={form.submitting}>
          {t('code.confirm')}
        </Button>
      </Form>
      <Group justify="space-between" gap="xs">
        <Anchor
          component="button"
          disabled={running}
          onClick={() => run(resend, { success: t('code.resent'), onSuccess: form.discard })}
        >
          {t('code.resend')}
        </Anchor>
        <Anchor component="button" onClick={onChangeAddress}>
          {t('code.changeAddress')}
        </Anchor>
      </Group>
    </PublicPage>
  );
}
