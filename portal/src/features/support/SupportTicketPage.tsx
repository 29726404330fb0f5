import '../leads/leads.css';
import { Anchor, Button, Group, Text, Textarea } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { useCan, useSession } from '../../app/session.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { Attachments } from '../../components/files/Attachments.tsx';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { SupportStatus } from './SupportStatus.tsx';

interface Props {
  ticket: Schemas['SupportTicketDetails'];
}

function Conversation({ ticket: { author, question, createdAt, replies } }: Props): ReactNode {
  const t = useT('support');
  const format = useFormat();
  const opening = { id: 0, author: author.name ?? author.email, fromBrand: false, text: question, createdAt };
  return (
    <ol className="conversation">
      {[opening, ...replies].map((entry) => (
        <li key={entry.id} data-kind={entry.fromBrand ? 'REPLY' : 'ENQUIRY'}>
          <div>
            <Text fw={600}>{(entry.fromBrand ? entry.author : opening.author) ?? t('formerUser')}</Text>
            <Text c="gray.7" fz={13}>
              {format.dateTime(entry.createdAt)}
            </Text>
          </div>
          <p dir="auto">{entry.text}</p>
        </li>
      ))}
    </ol>
  );
}

function ReplyForm({ ticket: { id, status } }: Props): ReactNode {
  const t = useT('support');
  const form = useApiForm({
    t,
    initialValues: { text: '' },
    submit: (body) => api.post('/v1/support-tickets/{id}/replies', { path: { id }, body }),
    onSuccess(): void {
      form.setInitialValues({ text: '' });
      form.reset();
    },
  });
  const hint = status === 'CLOSED' && t('reply.reopens');
  return (
    <Form form={form}>
      <Textarea label={t('reply')} description={hint} autosize minRows={4} {...form.getInputProps('text')} />
      <Group justify="end">
        <Button type="submit" loading={form.submitting}>
          {t('send')}
        </Button>
      </Group>
    </Form>
  );
}

function Actions({ ticket: { id, status } }: Props): ReactNode {
  const t = useT('support');
  const navigate = useNavigate();
  const { run, running } = useAction(t);
  const isClosed = status === 'CLOSED';
  const toggle = (): Promise<boolean> =>
    run(() => api.patch('/v1/support-tickets/{id}', { path: { id }, body: { status: isClosed ? 'OPEN' : 'CLOSED' } }));
  const remove = (): Promise<boolean> =>
    run(() => api.delete('/v1/support-tickets/{id}', { path: { id } }), {
      confirm: { title: t('delete.title'), confirmLabel: t('delete'), danger: true },
      onSuccess: () => navigate({ to: '/support-tickets', ignoreBlocker: true }),
    });
  return (
    <>
      <Button variant="default" loading={running} onClick={toggle}>
        {t(isClosed ? 'reopenTicket' : 'closeTicket')}
      </Button>
      <ActionMenu
        bordered
        actions={[useCan()('content.write') && { label: t('delete'), icon: IconTrash, danger: true, run: remove }]}
      />
    </>
  );
}

function Author({ ticket: { author, partner } }: Props): ReactNode {
  const t = useT('support');
  const company = partner && (
    <Anchor component={Link} to={`/partner/${partner.id}`}>
      {partner.name}
    </Anchor>
  );
  return (
    <Section>
      <Facts
        facts={[
          { label: t('author'), value: author.name },
          { label: t('email'), value: author.email },
          { label: t('company'), value: company },
        ]}
      />
    </Section>
  );
}

export default function SupportTicketPage({ params }: PageProps): ReactNode {
  const t = useT('support');
  // Loaded with the page, which would go blank while its files wait for them.
  useT('files');
  const { user } = useSession();
  return (
    <Loaded query={useGet('/v1/support-tickets/{id}', { path: { id: Number(params.id) } })} wholePage>
      {(ticket) => (
        <Page
          narrow
          title={ticket.subject}
          description={t('number', { id: ticket.id })}
          badges={<SupportStatus status={ticket.status} />}
          back={{ to: '/support-tickets', label: t('nav.support') }}
          actions={<Actions ticket={ticket} />}
        >
          {ticket.author.id !== user.id && <Author ticket={ticket} />}
          <Section>
            <Conversation ticket={ticket} />
            <ReplyForm ticket={ticket} />
          </Section>
          <Section title={t('files')}>
            <Attachments
              path="/v1/support-tickets/{id}/files"
              id={ticket.id}
              files={ticket.files}
              types={['DOCUMENT', 'PHOTO']}
              readOnly={ticket.status === 'CLOSED'}
            />
          </Section>
        </Page>
      )}
    </Loaded>
  );
}
