import type { ReactNode } from 'react';
import { useBrand, useCan } from '../../app/session.ts';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useT } from '../../lib/texts.ts';
import { EntryList } from '../budgets/EntryList.tsx';
import { PayoutList } from '../payouts/PayoutList.tsx';
import { VoucherList } from '../vouchers/VoucherList.tsx';

export default function BillingPage(): ReactNode {
  const t = useT('billing');
  const can = useCan();
  const { hasPanels } = useBrand();
  const tab = (value: string, content: ReactNode) => ({ value, label: t(value), content });
  return (
    <Page title={t('nav.billing')} description={t('intro')}>
      <PageTabs
        tabs={[
          can('payouts.read') && tab('payouts', <PayoutList />),
          can('coins.read') && hasPanels && tab('vouchers', <VoucherList />),
          can('budgets.read') && tab('budget', <EntryList />),
        ]}
      />
    </Page>
  );
}
