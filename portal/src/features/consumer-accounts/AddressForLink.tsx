import { Alert, Anchor, Button, TextInput } from '@mantine/core';
import { IconMailCheck } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useSite } from '../../app/site.ts';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { useCaptcha } from '../../lib/use-captcha.ts';
import { PROMINENT_FIELD } from '../auth/SignInForm.tsx';

/** Asks for an e-mail address, to which the route mails a link. */
export function AddressForLink({ path }: { path: '/v1/consumer/sign-ups' | '/v1/newsletter/subscribe' }): ReactNode {
  const t = useT('consumer-accounts');
  const language = useLanguage();
  const { brand } = useSite();
  const captcha = useCaptcha('dealerhub_sign_up');
  const [sent, setSent] = useState(false);
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { email: '' },
    submit: async ({ email }) =>
      api.post(path, { query: { brand: brand.slug }, body: { email, language, captcha: await captcha() } }),
    onSuccess: () => setSent(true),
  });

  if (sent) {
    return (
      <>
        <Alert color="green" icon={<IconMailCheck size={18} aria-hidden />}>
          {t(path === '/v1/newsletter/subscribe' ? 'link.sentUnlessSubscribed' : 'link.sent', form.values)}
        </Alert>
        <Anchor component="button" type="button" onClick={() => setSent(false)}>
          {t('link.again')}
        </Anchor>
      </>
    );
  }
  return (
    <Form form={form}>
      <TextInput
        {...PROMINENT_FIELD}
        label={t('email')}
        type="email"
        autoComplete="email"
        {...form.getInputProps('email')}
      />
      <Button type="submit" size="md" fz="sm" loading={form.submitting}>
        {t('link.send')}
      </Button>
    </Form>
  );
}
