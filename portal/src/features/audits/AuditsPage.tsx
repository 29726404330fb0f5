import { Button } from '@mantine/core';
import { IconChecklist, IconClipboardList, IconPlus } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCan, useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { AuditList } from './AuditList.tsx';
import { TicketStatus, useTicketOptions } from './Tickets.tsx';

function TicketList(): ReactNode {
  const t = useT('audits');
  const format = useFormat();
  return (
    <DataList
      path="/v1/audit-tickets"
      label={t('tickets')}
      defaultSort="STATUS_ASC"
      empty={{ icon: IconChecklist, title: t('list.empty'), text: t('tickets.help') }}
      filters={[{ name: 'status', label: t('status'), type: 'multi', options: useTicketOptions() }]}
      rowLink={({ auditID }) => `/audit/${auditID}`}
      columns={[
        { header: t('ticket.title'), cell: ({ title }) => title },
        { header: t('store'), cell: ({ storeName }) => storeName },
        { header: t('status'), sort: 'STATUS', cell: ({ status }) => <TicketStatus status={status} /> },
        { header: t('dueOn'), sort: 'DUE', cell: ({ dueOn }) => format.date(dueOn) },
      ]}
    />
  );
}

const COUNTS = { open: 'status.OPEN', inReview: 'inReview', approved: 'status.APPROVED', rejected: 'status.REJECTED' };

function CampaignList(): ReactNode {
  const t = useT('audits');
  const format = useFormat();
  return (
    <DataList
      path="/v1/audit-campaigns"
      label={t('campaigns')}
      defaultSort="ID_DESC"
      exportable={false}
      empty={{ icon: IconClipboardList, title: t('list.empty'), text: t('empty.text') }}
      rowLink={({ id }) => `/audit-campaign/${id}`}
      columns={[
        { header: t('name'), sort: 'NAME', cell: ({ name }) => name },
        { header: t('dueOn'), sort: 'DUE', cell: ({ dueOn, ended }) => (ended ? t('ended') : format.date(dueOn)) },
        {
          header: t('interval'),
          hideOnPhone: true,
          cell: ({ intervalMonths }) =>
            format.number(intervalMonths, { style: 'unit', unit: 'month', unitDisplay: 'long' }),
        },
        ...(Object.keys(COUNTS) as (keyof typeof COUNTS)[]).map((name) => ({
          header: t(COUNTS[name]),
          align: 'right' as const,
          cell: ({ counts }: { counts: Record<typeof name, number> }) => counts[name] || NO_VALUE,
        })),
      ]}
    />
  );
}

export default function AuditsPage(): ReactNode {
  const t = useT('audits');
  const can = useCan();
  const add = can('audits.manage') && (
    <Button component={Link} to="/audit-campaigns/new" leftSection={<IconPlus size={16} aria-hidden />}>
      {t('newCampaign')}
    </Button>
  );
  return (
    <Page title={t('nav.audits')} description={t(useSession().isStaff ? 'intro.staff' : 'intro.partner')} actions={add}>
      <PageTabs
        tabs={[
          { value: 'audits', label: t('nav.audits'), content: <AuditList /> },
          { value: 'tickets', label: t('tickets'), content: <TicketList /> },
          can('audits.write') && { value: 'campaigns', label: t('campaigns'), content: <CampaignList /> },
        ]}
      />
    </Page>
  );
}
