import { Text } from '@mantine/core';
import { IconCashBanknote } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Optional } from '../../components/ActionMenu.tsx';
import { DataList } from '../../components/list/DataList.tsx';
import type { BulkAction } from '../../components/list/types.ts';
import { useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { Payee, type Payout, PayoutStatus } from './parts.tsx';

const STATUSES: Payout['status'][] = ['PENDING', 'PAID', 'FAILED', 'CANCELLED'];

export function PayoutList({ batchID, actions }: { batchID?: number; actions?: BulkAction<Payout>[] }): ReactNode {
  const t = useT('payouts');
  const format = useFormat();
  const rowActions = (row: Payout): Optional<{ label: string; run(): unknown }> =>
    actions?.map(({ label, disabled, run }) => !disabled?.([row]) && { label, run: () => run([row], () => {}) }) ?? [];
  return (
    <DataList
      path="/v1/payouts"
      query={batchID ? { batchID, brand: undefined } : {}}
      label={t('nav.payouts')}
      defaultSort={batchID ? 'ID_ASC' : 'ID_DESC'}
      empty={{ icon: IconCashBanknote, title: t('empty.title'), text: t('empty.text') }}
      filters={[
        {
          name: 'status',
          label: t('status'),
          type: 'multi',
          options: optionsOf(t, 'status', STATUSES),
        },
        !batchID && { name: 'from', label: t('from'), type: 'date' },
        !batchID && { name: 'to', label: t('to'), type: 'date' },
      ]}
      bulkActions={actions}
      rowActions={actions && rowActions}
      columns={[
        { header: t('reference'), sort: 'ID', cell: ({ reference }) => reference },
        { header: t('payee'), cell: (payout) => <Payee {...payout} /> },
        { header: t('sale'), cell: ({ saleID, campaign }) => `${saleID} · ${campaign.name}` },
        !batchID && { header: t('executionDate'), cell: ({ executionDate }) => format.date(executionDate) },
        {
          header: t('status'),
          cell: ({ status, reason }) => (
            <>
              <PayoutStatus status={status} />
              {reason && (
                <Text c="dimmed" fz={13}>
                  {reason}
                </Text>
              )}
            </>
          ),
        },
        { header: t('amount'), sort: 'AMOUNT', align: 'right', cell: ({ amount }) => format.money(amount) },
      ]}
    />
  );
}
