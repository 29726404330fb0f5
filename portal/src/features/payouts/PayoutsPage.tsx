import { Button } from '@mantine/core';
import { IconPlus, IconStack2 } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand, useCan } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { BatchDialog } from './BatchDialog.tsx';
import { DueList } from './DueList.tsx';
import { PayoutList } from './PayoutList.tsx';
import { type DueSale, PayoutStatus } from './parts.tsx';

function BatchList(): ReactNode {
  const t = useT('payouts');
  const format = useFormat();
  return (
    <DataList
      path="/v1/payout-batches"
      label={t('batches')}
      search={false}
      defaultSort="ID_DESC"
      empty={{ icon: IconStack2, title: t('empty.title'), text: t('intro.staff') }}
      rowLink={({ id }) => `/payout-batch/${id}`}
      columns={[
        { header: t('batch'), sort: 'ID', cell: ({ id }) => `${t('batch')} ${id}` },
        { header: t('status'), cell: ({ status }) => <PayoutStatus status={status} /> },
        { header: t('executionDate'), cell: ({ executionDate }) => format.date(executionDate) },
        { header: t('nav.payouts'), align: 'right', cell: ({ count }) => format.number(count) },
        { header: t('status.FAILED'), align: 'right', hideOnPhone: true, cell: ({ failed }) => failed || NO_VALUE },
        { header: t('amount'), align: 'right', cell: ({ total }) => format.money(total) },
      ]}
    />
  );
}

function PayoutDesk(): ReactNode {
  const t = useT('payouts');
  // Loaded with the page, which would go blank while the dialog waits for them.
  useT('bank-fields');
  const [chosen, setChosen] = useState<DueSale[]>();
  const { data: summary } = useGet('/v1/payouts/due/summary', { query: { brand: useBrand().slug } });
  const ready = summary?.ready.reduce((sum, { count }) => sum + count, 0);
  const create = (
    <Button disabled={!ready} leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setChosen([])}>
      {t('newBatch')}
    </Button>
  );
  return (
    <Page title={t('nav.payouts')} description={t('intro.staff')} actions={create}>
      <PageTabs
        tabs={[
          {
            value: 'ready',
            label: t('ready'),
            badge: ready || undefined,
            content: <DueList key="ready" onPay={setChosen} />,
          },
          { value: 'held', label: t('held'), badge: summary?.held || undefined, content: <DueList key="held" /> },
          { value: 'batches', label: t('batches'), content: <BatchList /> },
          { value: 'all', label: t('allPayouts'), content: <PayoutList /> },
        ]}
      />
      {chosen && summary && <BatchDialog summary={summary} chosen={chosen} onClose={() => setChosen(undefined)} />}
    </Page>
  );
}

export default function PayoutsPage(): ReactNode {
  const t = useT('payouts');
  if (useCan()('payouts.manage')) return <PayoutDesk />;
  return (
    <Page title={t('nav.payouts')} description={t('intro.partner')}>
      <PayoutList />
    </Page>
  );
}
