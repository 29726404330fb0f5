import { Button } from '@mantine/core';
import { IconPlus, IconSignature } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import { useCan, useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { AgreementDialog } from './AgreementDialog.tsx';
import { Standings } from './Standings.tsx';
import { AgreementState } from './Versions.tsx';

function AgreementList(): ReactNode {
  const t = useT('agreements');
  const format = useFormat();
  const count = (value: number): string => (value ? format.number(value) : NO_VALUE);
  return (
    <DataList
      path="/v1/agreements"
      label={t('nav.agreements')}
      search={t('searchHint')}
      defaultSort="TITLE_ASC"
      empty={{ icon: IconSignature, title: t('list.empty'), text: t('intro.staff') }}
      filters={[{ name: 'archived', label: t('archived'), type: 'flag' }]}
      rowLink={({ id }) => `/agreement/${id}`}
      columns={[
        { header: t('title'), sort: 'TITLE', cell: ({ title }) => title },
        { header: t('status'), cell: (agreement) => <AgreementState agreement={agreement} /> },
        {
          header: t('published'),
          sort: 'PUBLISHED',
          hideOnPhone: true,
          cell: ({ publishedAt }) => format.date(publishedAt),
        },
        { header: t('status.PENDING'), align: 'right', cell: ({ pending }) => count(pending) },
        { header: t('status.CONFIRMED'), align: 'right', cell: ({ confirmed }) => count(confirmed) },
      ]}
    />
  );
}

export default function AgreementsPage(): ReactNode {
  const t = useT('agreements');
  const { isStaff } = useSession();
  const [adding, setAdding] = useState(false);
  const add = useCan()('agreements.manage') && (
    <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setAdding(true)}>
      {t('new')}
    </Button>
  );
  const tabs = [
    { value: 'agreements', label: t('nav.agreements'), content: <AgreementList /> },
    { value: 'partners', label: t('partners'), content: <Standings /> },
  ];
  return (
    <Page title={t('nav.agreements')} description={t(isStaff ? 'intro.staff' : 'intro.partner')} actions={add}>
      {isStaff ? <PageTabs tabs={tabs} /> : <Standings />}
      <Suspense>{adding && <AgreementDialog onClose={() => setAdding(false)} />}</Suspense>
    </Page>
  );
}
