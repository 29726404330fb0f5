import { Anchor, Text } from '@mantine/core';
import { IconReceipt } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { usePartnerFilter } from './use-partner-filter.tsx';

type Entry = Schemas['BudgetEntry'];

const CAUSES: Entry['cause'][] = [
  'CONVERSION',
  'SUPPORT_FUND',
  'GRANT',
  'CORRECTION',
  'RESERVATION',
  'RELEASE',
  'PAYOUT',
];

const detailsOf = ({ request, reason }: Entry): ReactNode =>
  request ? (
    <Anchor component={Link} to={`/marketing-budget/${request.id}`} inherit>
      {request.name}
    </Anchor>
  ) : (
    (reason ?? NO_VALUE)
  );

export function EntryList(): ReactNode {
  const t = useT('budgets');
  const format = useFormat();
  const { isStaff } = useSession();
  return (
    <DataList
      path="/v1/budgets/transactions"
      label={t('transactions')}
      defaultSort="ID_DESC"
      empty={{ icon: IconReceipt, title: t('transactions.empty'), text: t('transactions.emptyText') }}
      columns={[
        { header: t('entry'), cell: ({ cause }) => t(`cause.${cause}`) },
        { header: t('date'), sort: 'ID', cell: ({ createdAt }) => format.date(createdAt) },
        isStaff && { header: t('partner'), cell: ({ partner }) => partner.name },
        { header: t('details'), cell: detailsOf },
        isStaff && { header: t('author'), hideOnPhone: true, cell: ({ author }) => author?.name || NO_VALUE },
        {
          header: t('amount'),
          sort: 'AMOUNT',
          align: 'right',
          cell: ({ amount }) => (
            <Text
              span
              inherit
              fw={600}
              c={amount.amountMinor > 0 ? 'green.9' : undefined}
              style={{ whiteSpace: 'nowrap' }}
            >
              {amount.amountMinor > 0 && '+'}
              {format.money(amount)}
            </Text>
          ),
        },
        { header: t('available'), align: 'right', cell: ({ balance }) => format.money(balance) },
      ]}
      filters={[
        {
          name: 'cause',
          label: t('entry'),
          type: 'multi',
          options: optionsOf(t, 'cause', CAUSES),
        },
        { name: 'from', label: t('from'), type: 'date' },
        { name: 'to', label: t('until'), type: 'date' },
        usePartnerFilter(),
      ]}
    />
  );
}
