import { Alert, Anchor, Button, Code, Stack, TextInput } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand, useSession } from '../../app/session.ts';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';

type Result = Schemas['TestMail'];

const COLORS = { ACCEPTED: 'green', DEMO_MAILBOX: 'blue', REFUSED: 'red', UNREACHABLE: 'red' };

function Outcome({ outcome, from, to, answer }: Result): ReactNode {
  const t = useT('settings');
  return (
    <Alert color={COLORS[outcome]} title={t(`testMail.${outcome}`)}>
      <Stack gap="xs" style={{ overflowWrap: 'anywhere' }}>
        {t('testMail.addresses', { from, to })}
        {answer && <Code p="xs">{answer}</Code>}
        {outcome === 'DEMO_MAILBOX' && (
          <Anchor href="/-/mailbox" target="_blank">
            {t('testMail.openMailbox')}
          </Anchor>
        )}
      </Stack>
    </Alert>
  );
}

export function TestMail(): ReactNode {
  const t = useT('settings');
  const { id } = useBrand();
  const [result, setResult] = useState<Result>();
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { to: useSession().user.email },
    submit(body) {
      setResult(undefined);
      return api.post('/v1/brands/{id}/test-mail', { path: { id }, body });
    },
    onSuccess: setResult,
  });
  return (
    <Section title={t('testMail')} description={t('testMail.help')}>
      <Form form={form}>
        <TextInput label={t('testMail.to')} type="email" required {...form.getInputProps('to')} />
        <div>
          <Button
            type="submit"
            variant="default"
            loading={form.submitting}
            leftSection={<IconSend size={16} aria-hidden />}
          >
            {t('testMail.send')}
          </Button>
        </div>
      </Form>
      {result && <Outcome {...result} />}
    </Section>
  );
}
