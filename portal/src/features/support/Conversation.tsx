import '../leads/leads.css';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export function Conversation({ ticket }: { ticket: Schemas['SupportTicketDetails'] }): ReactNode {
  const t = useT('support');
  const format = useFormat();
  const asking = { kind: 'ENQUIRY', author: ticket.author.name ?? ticket.author.email };
  const entries = [
    { id: 0, text: ticket.question, createdAt: ticket.createdAt, ...asking },
    ...ticket.replies.map((reply) => ({ ...reply, ...(reply.fromBrand ? { kind: 'REPLY' } : asking) })),
    ...ticket.notes.map((note) => ({ ...note, kind: 'NOTE' })),
  ].sort((one, other) => one.createdAt.localeCompare(other.createdAt));
  return (
    <ol className="conversation">
      {entries.map(({ id, kind, author, text, createdAt }) => (
        <li key={`${kind} ${id}`} data-kind={kind}>
          <div>
            <Text fw={600}>{author ?? t('formerUser')}</Text>
            <Text c="gray.7" fz={13}>
              {format.dateTime(createdAt)}
            </Text>
            {kind === 'NOTE' && <StatusBadge tone="warning">{t('kind.note')}</StatusBadge>}
          </div>
          <p dir="auto">{text}</p>
        </li>
      ))}
    </ol>
  );
}
