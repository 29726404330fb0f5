import { IconUserCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useCan } from '../../app/session.ts';
import { useCountryOptions } from '../../components/fields/CountrySelect.tsx';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { fullName, NO_VALUE, useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { ApprovalStatus } from './ApprovalStatus.tsx';

function ApprovalList({ decided = false }: { decided?: boolean }): ReactNode {
  const t = useT('approvals');
  const format = useFormat();
  const can = useCan();
  const countries = useCountryOptions();
  const kinds = optionsOf(t, 'kind', ['PARTNER', 'STORE']);
  return (
    <DataList
      path="/v1/approvals"
      query={{ status: decided ? ['APPROVED', 'REJECTED'] : ['PENDING'] }}
      label={t('nav.approvals')}
      defaultSort={decided ? 'DECIDED_DESC' : 'SUBMITTED_ASC'}
      refetchInterval={60_000}
      empty={decided ? undefined : { icon: IconUserCheck, title: t('empty.title'), text: t('empty.text') }}
      filters={[
        can('partners.manage') && { name: 'kind', label: t('kind'), type: 'select', options: kinds },
        { name: 'country', label: t('address.country'), type: 'select', options: countries },
      ]}
      rowID={({ orgunitID }) => orgunitID}
      rowLink={({ orgunitID }) => `/approvals/${orgunitID}`}
      columns={[
        { header: t('name'), sort: 'NAME', cell: ({ displayname }) => displayname },
        decided && { header: t('status'), cell: (approval) => <ApprovalStatus approval={approval} /> },
        { header: t('kind'), cell: ({ kind }) => t(`kind.${kind}`) },
        {
          header: t('address.city'),
          sort: 'CITY',
          cell: ({ city, country }) => [city, format.country(country)].filter(Boolean).join(', '),
        },
        !decided && { header: t('contact'), hideOnPhone: true, cell: ({ contact }) => fullName(contact) },
        !decided && { header: t('submitted'), sort: 'SUBMITTED', cell: (row) => format.relative(row.submittedAt) },
        decided && { header: t('decidedBy'), hideOnPhone: true, cell: ({ decidedBy }) => decidedBy?.name || NO_VALUE },
        decided && { header: t('decidedAt'), sort: 'DECIDED', cell: ({ decidedAt }) => format.date(decidedAt) },
      ]}
    />
  );
}

export default function ApprovalsPage(): ReactNode {
  const t = useT('approvals');
  return (
    <Page title={t('nav.approvals')} description={t('intro')}>
      <PageTabs
        tabs={[
          { value: 'waiting', label: t('status.PENDING'), content: <ApprovalList /> },
          { value: 'decided', label: t('decided'), content: <ApprovalList decided /> },
        ]}
      />
    </Page>
  );
}
