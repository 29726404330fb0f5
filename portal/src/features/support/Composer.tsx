import { Button, Group, SegmentedControl, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan } from '../../app/session.ts';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';

const PATHS = { reply: '/v1/support-tickets/{id}/replies', note: '/v1/support-tickets/{id}/notes' } as const;
type Kind = keyof typeof PATHS;

export function Composer({ ticket: { id, status } }: { ticket: Schemas['SupportTicket'] }): ReactNode {
  const t = useT('support');
  const answers = useCan()('content.write');
  const [kind, setKind] = useState<Kind>('reply');
  const form = useApiForm({
    t,
    initialValues: { text: '' },
    submit: (body) => api.post(PATHS[kind], { path: { id }, body }),
    onSuccess(): void {
      form.setInitialValues({ text: '' });
      form.reset();
    },
  });
  const hint = kind === 'note' ? t('note.hint') : status === 'CLOSED' && t('reply.reopens');
  return (
    <Form form={form}>
      {answers && (
        <SegmentedControl
          aria-label={t('write')}
          w="fit-content"
          value={kind}
          onChange={(value) => setKind(value as Kind)}
          data={Object.keys(PATHS).map((value) => ({ value, label: t(`kind.${value}`) }))}
        />
      )}
      <Textarea label={t(kind)} description={hint} autosize minRows={4} {...form.getInputProps('text')} />
      <Group justify="end">
        <Button type="submit" loading={form.submitting}>
          {t(kind === 'note' ? 'note.add' : 'send')}
        </Button>
      </Group>
    </Form>
  );
}
