import { IconWallet } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DataList } from '../../components/list/DataList.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export function BalanceList(): ReactNode {
  const t = useT('budgets');
  const format = useFormat();
  const navigate = useNavigate();
  return (
    <DataList
      path="/v1/budgets"
      label={t('balances')}
      defaultSort="NAME_ASC"
      empty={{ icon: IconWallet, title: t('transactions.empty'), text: t('transactions.emptyText') }}
      onRowClick={({ partner }) => navigate({ to: '.', search: { tab: 'transactions', partnerID: `${partner.id}` } })}
      columns={[
        { header: t('partner'), sort: 'NAME', cell: ({ partner }) => partner.name },
        { header: t('lastEntry'), sort: 'UPDATED', hideOnPhone: true, cell: ({ updatedAt }) => format.date(updatedAt) },
        { header: t('available'), sort: 'AVAILABLE', align: 'right', cell: ({ available }) => format.money(available) },
        { header: t('reserved'), align: 'right', cell: ({ reserved }) => format.money(reserved) },
        { header: t('paid'), align: 'right', cell: ({ paid }) => format.money(paid) },
      ]}
    />
  );
}
