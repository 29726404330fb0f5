import { Button, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { FieldRow, Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { restartAt } from '../../lib/unsaved.ts';
import { checkRepetition, NewPasswordFields } from '../auth/NewPasswordFields.tsx';
import { Consent } from './Consent.tsx';

export function TakeOverForm({ token, offer }: { token: string; offer: Schemas['TakeOverOffer'] }): ReactNode {
  const t = useT('sign-up');
  const language = useLanguage();
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { firstname: '', lastname: '', password: '', repetition: '', termsAccepted: false },
    validate: (values) => checkRepetition(t, values),
    async submit({ firstname, lastname, password }) {
      const { username } = await api.post('/v1/take-over-invitations/accept', {
        body: { token, firstname, lastname, password, language, termsAccepted: true },
      });
      // The link is spent. If the password alone is not enough, the sign-in page asks for the rest.
      await api.post('/v1/auth/login', { body: { username, password } }).finally(() => restartAt('/portal/'));
    },
  });
  return (
    <Form form={form}>
      <FieldRow>
        <TextInput label={t('firstname')} required autoComplete="given-name" {...form.getInputProps('firstname')} />
        <TextInput label={t('lastname')} required autoComplete="family-name" {...form.getInputProps('lastname')} />
      </FieldRow>
      <NewPasswordFields form={form} email={offer.email} />
      <Consent
        label={t('accept.both')}
        links={offer.links}
        {...form.getInputProps('termsAccepted', { type: 'checkbox' })}
      />
      <Button type="submit" size="md" fz="sm" mt={4} loading={form.submitting}>
        {t('takeOver.submit')}
      </Button>
    </Form>
  );
}
