import { Button, Group, Select, Text, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan } from '../../app/session.ts';
import { DateField } from '../../components/fields/DateField.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Section } from '../../components/page/Section.tsx';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import type { Audit } from './AuditStatus.tsx';

type Status = Schemas['AuditTicket']['status'];
const TONES: Record<Status, Tone> = { TODO: 'warning', IN_PROGRESS: 'info', CLOSED: 'success' };

export function useTicketOptions(): { value: Status; label: string }[] {
  const t = useT('audits');
  return (Object.keys(TONES) as Status[]).map((value) => ({ value, label: t(`ticket.${value}`) }));
}

export function TicketStatus({ status }: { status: Status }): ReactNode {
  return <StatusBadge tone={TONES[status]}>{useT('audits')(`ticket.${status}`)}</StatusBadge>;
}

function TicketDialog({ auditID: id, onClose }: { auditID: number; onClose(): void }): ReactNode {
  const t = useT('audits');
  const form = useApiForm({
    t,
    initialValues: { title: '', dueOn: null as string | null },
    submit: (body) => api.post('/v1/audits/{id}/tickets', { path: { id }, body }),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('ticket.new')} onClose={onClose}>
      <TextInput label={t('ticket.title')} required data-autofocus {...form.getInputProps('title')} />
      <DateField label={t('dueOn')} {...form.getInputProps('dueOn')} />
    </FormDialog>
  );
}

export function Tickets({ audit }: { audit: Audit }): ReactNode {
  const t = useT('audits');
  const format = useFormat();
  const options = useTicketOptions();
  const { run } = useAction(t);
  const [adding, setAdding] = useState(false);
  const mayWrite = useCan()('audits.write');
  if (!mayWrite && audit.tickets.length === 0) return null;

  const add = mayWrite && (
    <Button
      variant="default"
      size="xs"
      leftSection={<IconPlus size={14} aria-hidden />}
      onClick={() => setAdding(true)}
    >
      {t('ticket.new')}
    </Button>
  );
  return (
    <Section title={t('tickets')} actions={add}>
      {audit.tickets.length === 0 && <Text c="dimmed">{t('tickets.help')}</Text>}
      {audit.tickets.map(({ id, title, status, dueOn }) => (
        <Group key={id} gap="xs" justify="space-between">
          <Text flex="1 1 140px" fw={500} style={{ overflowWrap: 'anywhere' }}>
            {title}
            <Text span display="block" c="dimmed" fz={13} fw={400}>
              {dueOn && `${t('dueOn')}: ${format.date(dueOn)}`}
            </Text>
          </Text>
          {mayWrite ? (
            <Select
              w={140}
              aria-label={title}
              allowDeselect={false}
              data={options}
              value={status}
              onChange={(own) =>
                own && run(() => api.patch('/v1/audit-tickets/{id}', { path: { id }, body: { status: own } }))
              }
            />
          ) : (
            <TicketStatus status={status} />
          )}
        </Group>
      ))}
      {adding && <TicketDialog auditID={audit.id} onClose={() => setAdding(false)} />}
    </Section>
  );
}
