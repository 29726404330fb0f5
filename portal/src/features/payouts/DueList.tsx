import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { type DueSale, Payee } from './parts.tsx';

const hasFailed = ({ obstacle }: DueSale): boolean => obstacle === 'PAYMENT_FAILED';

/** The sales that are ready or, without `onPay`, those that are held back. */
export function DueList({ onPay }: { onPay?(sales: DueSale[]): void }): ReactNode {
  const t = useT('payouts');
  const format = useFormat();
  const { run } = useAction(t);
  const held = !onPay;
  const name = held ? 'held' : 'ready';
  const retry = (sales: DueSale[]) =>
    run(() => api.post('/v1/payouts/retries', { body: { saleIDs: sales.map(({ saleID }) => saleID) } }), {
      success: t('retry.done'),
    });
  return (
    <DataList
      path="/v1/payouts/due"
      query={{ held }}
      label={t(name)}
      rowID={({ saleID }) => saleID}
      rowLink={({ saleID }) => `/sale/${saleID}`}
      defaultSort="SALE_ASC"
      empty={{ icon: IconCircleCheck, title: t(`${name}.empty`), text: t(`${name}.hint`) }}
      bulkActions={[
        onPay
          ? {
              label: t('paySelected'),
              run: onPay,
              disabled: (sales) => new Set(sales.map(({ amount }) => amount.currency)).size > 1,
            }
          : { label: t('retry'), run: retry, disabled: (sales) => !sales.every(hasFailed) },
      ]}
      rowActions={held ? (sale) => [hasFailed(sale) && { label: t('retry'), run: () => retry([sale]) }] : undefined}
      columns={[
        { header: t('sale'), sort: 'SALE', cell: ({ saleID, campaign }) => `${saleID} · ${campaign.name}` },
        { header: t('payee'), cell: (sale) => <Payee {...sale} /> },
        held && {
          header: t('reason'),
          cell: (sale) => (
            <StatusBadge tone={hasFailed(sale) ? 'danger' : 'warning'}>{t(`obstacle.${sale.obstacle}`)}</StatusBadge>
          ),
        },
        { header: t('approved'), hideOnPhone: true, cell: ({ approvedAt }) => format.date(approvedAt) },
        { header: t('amount'), sort: 'AMOUNT', align: 'right', cell: ({ amount }) => format.money(amount) },
      ]}
    />
  );
}
