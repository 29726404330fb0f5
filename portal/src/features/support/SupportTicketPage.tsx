import { Anchor, Button, Select } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { useCan } from '../../app/session.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { Attachments } from '../../components/files/Attachments.tsx';
import { Facts } from '../../components/page/Facts.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { Composer } from './Composer.tsx';
import { Conversation } from './Conversation.tsx';
import { SupportStatus } from './SupportStatus.tsx';

interface Props {
  ticket: Schemas['SupportTicketDetails'];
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

function Handling({ ticket: { id, author, partner, assignee } }: Props): ReactNode {
  const t = useT('support');
  const { run } = useAction(t);
  const agents = useGet('/v1/support-tickets/{id}/assignees', { path: { id } }).data?.list ?? [];
  // The assignee may no longer answer tickets.
  const names = new Map([...(assignee ? [assignee] : []), ...agents].map((user) => [`${user.id}`, user.name]));
  const assign = (userID: string | null): Promise<boolean> =>
    run(() => api.patch('/v1/support-tickets/{id}', { path: { id }, body: { assigneeID: Number(userID) || null } }), {
      success: t('saved'),
    });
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
      <Select
        label={t('assignee')}
        placeholder={t('nobody')}
        maw={320}
        clearable
        data={[...names].map(([value, name]) => ({ value, label: name ?? t('formerUser') }))}
        value={assignee && `${assignee.id}`}
        onChange={assign}
      />
    </Section>
  );
}

export default function SupportTicketPage({ params }: PageProps): ReactNode {
  const t = useT('support');
  // Loaded with the page, which would go blank while its files wait for them.
  useT('files');
  const answers = useCan()('content.write');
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
          {answers && <Handling ticket={ticket} />}
          <Section>
            <Conversation ticket={ticket} />
            <Composer ticket={ticket} />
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
