import { Button, Checkbox, Group, TextInput } from '@mantine/core';
import { IconDownload, IconMail } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { download } from '../../api/download.ts';
import { Attachments } from '../../components/files/Attachments.tsx';
import { Form } from '../../components/form/Form.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Section } from '../../components/page/Section.tsx';
import { useLanguage, useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import type { Account } from './parts.tsx';

function MailDialog({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const t = useT('bank-accounts');
  const language = useLanguage();
  const form = useApiForm({
    t,
    initialValues: { email: '' },
    submit: ({ email }) =>
      api.post('/v1/bank-accounts/{id}/letter/mailings', { path: { id }, body: { email, language } }),
    success: t('mailed'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('letter')} submitLabel={t('mailLetter')} size="sm" onClose={onClose}>
      <TextInput type="email" label={t('email')} required data-autofocus {...form.getInputProps('email')} />
    </FormDialog>
  );
}

export function LetterSteps({ account: { id, files } }: { account: Account }): ReactNode {
  const t = useT('bank-accounts');
  const language = useLanguage();
  const { run, running } = useAction(t);
  const [mailing, setMailing] = useState(false);
  const form = useApiForm({
    t,
    initialValues: { signed: false },
    submit: () => api.post('/v1/bank-accounts/{id}/submit', { path: { id } }),
    guard: false,
  });
  const save = () => run(() => download('/v1/bank-accounts/{id}/letter', { path: { id }, query: { language } }));
  return (
    <>
      <Section title={t('step.sign')} description={t('step.sign.text')}>
        <Group gap="xs">
          <Button
            variant="default"
            loading={running}
            leftSection={<IconDownload size={16} aria-hidden />}
            onClick={save}
          >
            {t('downloadLetter')}
          </Button>
          <Button variant="default" leftSection={<IconMail size={16} aria-hidden />} onClick={() => setMailing(true)}>
            {t('mailLetter')}
          </Button>
        </Group>
      </Section>
      <Section title={t('step.upload')}>
        <Attachments path="/v1/bank-accounts/{id}/files" id={id} files={files} types={['IBV0']} />
        <Form form={form}>
          <Checkbox label={t('signed')} required {...form.getInputProps('signed', { type: 'checkbox' })} />
          <Group>
            <Button type="submit" loading={form.submitting}>
              {t('submit')}
            </Button>
          </Group>
        </Form>
      </Section>
      {mailing && <MailDialog id={id} onClose={() => setMailing(false)} />}
    </>
  );
}
