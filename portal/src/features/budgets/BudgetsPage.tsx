import { Button, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand, useCan, useSession } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { BalanceList } from './BalanceList.tsx';
import { BudgetFigures } from './BudgetFigures.tsx';
import { EntryList } from './EntryList.tsx';
import { RequestDialog } from './RequestDialog.tsx';
import { RequestList } from './RequestList.tsx';
import { TransactionDialog } from './TransactionDialog.tsx';

function Lists(): ReactNode {
  const t = useT('budgets');
  return (
    <PageTabs
      tabs={[
        { value: 'requests', label: t('requests'), content: <RequestList /> },
        useSession().isStaff && { value: 'balances', label: t('balances'), content: <BalanceList /> },
        { value: 'transactions', label: t('transactions'), content: <EntryList /> },
      ]}
    />
  );
}

function OwnBudget(): ReactNode {
  const t = useT('budgets');
  const can = useCan();
  const [asking, setAsking] = useState(false);
  const query = useGet('/v1/budgets', { query: { brand: useBrand().slug } });
  const funds = query.data?.list.map(({ available }) => available).filter(({ amountMinor }) => amountMinor > 0) ?? [];
  const ask = can('budgets.request') && (
    <Button disabled={funds.length === 0} aria-describedby="no-funds" onClick={() => setAsking(true)}>
      {t('ask')}
    </Button>
  );
  return (
    <Page title={t('nav.budgets')} description={t('intro')} actions={ask}>
      <Loaded query={query}>
        {({ list }) => (
          <Section>
            <BudgetFigures budgets={list} />
            {funds.length === 0 && (
              <Text id="no-funds" c="dimmed">
                {t('noFunds')}
              </Text>
            )}
          </Section>
        )}
      </Loaded>
      <Lists />
      {asking && <RequestDialog funds={funds} onClose={() => setAsking(false)} />}
    </Page>
  );
}

function AllBudgets(): ReactNode {
  const t = useT('budgets');
  const [booking, setBooking] = useState(false);
  const actions = useCan()('budgets.manage') && (
    <>
      <Button variant="default" component={Link} to="/mass-marketing-budget">
        {t('grant')}
      </Button>
      <Button onClick={() => setBooking(true)}>{t('transaction')}</Button>
    </>
  );
  return (
    <Page title={t('nav.budgets')} description={t('staffIntro')} actions={actions}>
      <Lists />
      {booking && <TransactionDialog onClose={() => setBooking(false)} />}
    </Page>
  );
}

export default function BudgetsPage(): ReactNode {
  return useSession().isStaff ? <AllBudgets /> : <OwnBudget />;
}
