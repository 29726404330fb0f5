import './leads.css';
import { ActionIcon, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan, useSession } from '../../app/session.ts';
import { fullName, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

interface EntryProps {
  kind: 'ENQUIRY' | Schemas['LeadMessage']['kind'];
  name: string;
  createdAt: string;
  text: string;
  onDelete?(): void;
}

function Entry({ kind, name, createdAt, text, onDelete }: EntryProps): ReactNode {
  const t = useT('leads');
  const format = useFormat();
  return (
    <li data-kind={kind}>
      <div>
        <Text fw={600}>{name}</Text>
        <Text c="gray.7" fz={13} mr="auto">
          {t(`kind.${kind}`)} · {format.dateTime(createdAt)}
        </Text>
        {onDelete && (
          <ActionIcon variant="subtle" color="gray" aria-label={t('deleteNote')} onClick={onDelete}>
            <IconTrash size={16} aria-hidden />
          </ActionIcon>
        )}
      </div>
      <p>{text}</p>
    </li>
  );
}

export function Conversation({ lead }: { lead: Schemas['LeadDetails'] }): ReactNode {
  const t = useT('leads');
  const { user } = useSession();
  const mayAnswer = useCan()('leads.write');
  const { run } = useAction(t);
  const deleteNote = (noteID: number): Promise<boolean> =>
    run(() => api.delete('/v1/leads/{id}/notes/{noteID}', { path: { id: lead.id, noteID } }), {
      confirm: { title: t('deleteNote.title'), confirmLabel: t('delete'), danger: true },
    });
  return (
    <ol className="conversation">
      <Entry kind="ENQUIRY" name={fullName(lead)} createdAt={lead.createdAt} text={lead.message} />
      {lead.messages.map(({ id, author, ...message }) => {
        const isDeletable = mayAnswer && message.kind === 'NOTE' && (!author || author.id === user.id);
        const onDelete = isDeletable ? () => deleteNote(id) : undefined;
        return <Entry key={id} {...message} name={author?.name ?? t('formerUser')} onDelete={onDelete} />;
      })}
    </ol>
  );
}
