import { Text } from '@mantine/core';
import { IconClipboardCheck, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useCan } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { AuditStatus, DueDate, STATUSES } from './AuditStatus.tsx';

interface Props {
  storeID?: number;
  campaignID?: number;
  /** Default: the current one. */
  brand?: string;
}

export function AuditList(query: Props): ReactNode {
  const t = useT('audits');
  const format = useFormat();
  const { run } = useAction(t);
  const isManager = useCan()('audits.manage');
  const remove = (id: number, text: string) => () =>
    run(() => api.delete('/v1/audits/{id}', { path: { id } }), {
      confirm: { title: t('removeAudit'), text, confirmLabel: t('remove'), danger: true },
    });
  return (
    <DataList
      path="/v1/audits"
      query={query}
      label={t('nav.audits')}
      defaultSort="STATUS_ASC"
      empty={{ icon: IconClipboardCheck, title: t('empty.title'), text: t('empty.text') }}
      filters={[
        {
          name: 'status',
          label: t('status'),
          type: 'multi',
          options: optionsOf(t, 'status', STATUSES),
        },
        { name: 'overdue', label: t('overdue'), type: 'flag' },
      ]}
      rowLink={({ id }) => `/audit/${id}`}
      rowActions={({ id, started, store }) => [
        isManager && !started && { label: t('remove'), icon: IconTrash, danger: true, run: remove(id, store.name) },
      ]}
      columns={[
        !query.storeID && {
          header: t('store'),
          sort: 'STORE',
          cell: ({ store }) => (
            <>
              {store.name}
              <Text span display="block" c="dimmed" fz={13} fw={400}>
                {store.id ? format.address(store) : t('storeDeleted')}
              </Text>
            </>
          ),
        },
        !query.campaignID && { header: t('campaign'), cell: ({ campaign }) => campaign.name },
        { header: t('status'), sort: 'STATUS', cell: ({ status }) => <AuditStatus status={status} /> },
        { header: t('dueOn'), sort: 'DUE', cell: (audit) => <DueDate audit={audit} /> },
        {
          header: t('auditedOn'),
          sort: 'AUDITED',
          hideOnPhone: true,
          cell: ({ auditedOn }) => <span style={{ whiteSpace: 'nowrap' }}>{format.date(auditedOn)}</span>,
        },
        {
          header: t('openTickets'),
          align: 'right',
          hideOnPhone: true,
          cell: ({ openTickets }) => openTickets || NO_VALUE,
        },
      ]}
    />
  );
}
