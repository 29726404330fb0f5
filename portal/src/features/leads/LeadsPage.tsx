import { Text } from '@mantine/core';
import { IconInbox } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { useSession } from '../../app/session.ts';
import { present } from '../../components/ActionMenu.tsx';
import { useCountryOptions } from '../../components/fields/CountrySelect.tsx';
import { DataList } from '../../components/list/DataList.tsx';
import type { Filter } from '../../components/list/types.ts';
import { useListState } from '../../components/list/use-list-state.ts';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { fullName, NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { LeadFigures } from './LeadFigures.tsx';
import { LeadStatus, statusOptions } from './LeadStatus.tsx';

const Visitor = ({ lead }: { lead: Schemas['Lead'] }): ReactNode => (
  <>
    {fullName(lead)}
    <Text component="span" c="dimmed" fz={13} fw={400} lineClamp={1} maw={340} style={{ overflowWrap: 'anywhere' }}>
      {lead.message}
    </Text>
  </>
);

function useFilters(): Filter[] {
  const t = useT('leads');
  const { isStaff, user } = useSession();
  const countries = useCountryOptions();
  const yesOrNo = [
    { value: 'true', label: t('yes') },
    { value: 'false', label: t('no') },
  ];
  return present<Filter>([
    { name: 'status', label: t('status'), type: 'multi', options: statusOptions(t) },
    { name: 'answered', label: t('answered'), type: 'select', options: yesOrNo },
    isStaff && { name: 'country', label: t('address.country'), type: 'select', options: countries },
    !isStaff && {
      name: 'assigneeID',
      label: t('assignee'),
      type: 'select',
      options: [{ value: `${user.id}`, label: fullName(user) }],
    },
    { name: 'from', label: t('from'), type: 'date' },
    { name: 'to', label: t('to'), type: 'date' },
  ]);
}

export default function LeadsPage(): ReactNode {
  const t = useT('leads');
  const format = useFormat();
  const { isStaff } = useSession();
  const filters = useFilters();
  const { criteria } = useListState(filters, undefined, '');
  return (
    <Page title={t('nav.leads')} description={t(isStaff ? 'intro.staff' : 'intro.partner')}>
      <Section>
        <LeadFigures filter={criteria as Record<string, string>} />
      </Section>
      <DataList
        path="/v1/leads"
        label={t('nav.leads')}
        search={t('searchHint')}
        defaultSort="CREATED_DESC"
        refetchInterval={60_000}
        empty={{ icon: IconInbox, title: t('empty.title'), text: t('empty.text') }}
        filters={filters}
        rowLink={({ id }) => `/lead/${id}`}
        columns={[
          { header: t('visitor'), sort: 'NAME', cell: (lead) => <Visitor lead={lead} /> },
          { header: t('status'), sort: 'STATUS', cell: ({ status }) => <LeadStatus status={status} /> },
          {
            header: t('store'),
            sort: 'STORE',
            cell: ({ store }) => [store.name, store.city].filter(Boolean).join(', '),
          },
          !isStaff && { header: t('assignee'), hideOnPhone: true, cell: ({ assignee }) => assignee?.name ?? NO_VALUE },
          { header: t('received'), sort: 'CREATED', cell: ({ createdAt }) => format.relative(createdAt) },
          {
            header: t('responseTime'),
            sort: 'RESPONSE_TIME',
            align: 'right',
            cell: ({ responseSeconds }) => format.duration(responseSeconds),
          },
        ]}
      />
    </Page>
  );
}
