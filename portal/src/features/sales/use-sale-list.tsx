import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand, useCan, useSession } from '../../app/session.ts';
import type { Optional } from '../../components/ActionMenu.tsx';
import type { Column, Filter } from '../../components/list/types.ts';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { SaleStatus } from './SaleStatus.tsx';
import { rewardOf, type SaleSummary } from './sale.ts';

const CHECKS = ['DATES', 'PRODUCT', 'INVOICE', 'DOCUMENTS', 'SERIAL', 'COUPON', 'BUDGET'];

interface SaleList {
  search: string;
  columns: Optional<Column<SaleSummary>>;
  filters: Optional<Filter>;
  rowLink(sale: SaleSummary): string;
}

function Standing({ sale }: { sale: SaleSummary }): ReactNode {
  const t = useT('sales');
  const format = useFormat();
  const failed = useSession().isStaff ? sale.failedChecks.map((code) => t(`check.${code}`)) : [];
  return (
    <>
      <SaleStatus sale={sale} />
      {failed.length > 0 && (
        <Text c="dimmed" fz={13}>
          {format.list(failed)}
        </Text>
      )}
    </>
  );
}

/** What the list of sales and the review queue share. The queue goes by the date of submission instead. */
export function useSaleList({ withPurchaseDate = true } = {}): SaleList {
  const t = useT('sales');
  const tCampaigns = useT('campaigns');
  const format = useFormat();
  const can = useCan();
  const { isStaff, partner } = useSession();
  const query = { brand: useBrand().slug };
  const campaigns = useGet(
    '/v1/campaigns',
    { query: { ...query, kind: 'SALES', limit: 200 } },
    { enabled: can('campaigns.read') },
  ).data?.list;
  const counts = useGet('/v1/sale-reviews/counts', { query }, { enabled: can('reviews.write') }).data?.list;
  return {
    search: t('searchHint'),
    rowLink: ({ id }) => `/sale/${id}`,
    filters: [
      counts && {
        name: 'status',
        label: t('status'),
        type: 'multi',
        options: counts.map(({ status, count }) => ({
          value: status,
          label: `${t(`status.${status}`)} (${format.number(count)})`,
        })),
      },
      campaigns && {
        name: 'campaignID',
        label: t('campaign'),
        type: 'select',
        options: campaigns.map(({ id, name }) => ({ value: `${id}`, label: name })),
      },
      isStaff && {
        name: 'failedCheck',
        label: t('failedCheck'),
        type: 'select',
        options: optionsOf(t, 'check', CHECKS),
      },
      { name: 'purchasedFrom', label: t('purchasedFrom'), type: 'date' },
      { name: 'purchasedTo', label: t('purchasedTo'), type: 'date' },
    ],
    columns: [
      { header: t('registration'), sort: 'ID', cell: ({ id, campaign }) => `${id} · ${campaign.name}` },
      { header: t('status'), cell: (sale) => <Standing sale={sale} /> },
      (isStaff || partner) && { header: t('step.CONSUMER'), cell: ({ consumerName }) => consumerName ?? NO_VALUE },
      { header: t('store'), hideOnPhone: true, cell: (sale) => sale.storeName ?? sale.partner?.name ?? NO_VALUE },
      withPurchaseDate && {
        header: t('purchaseDate'),
        sort: 'PURCHASE',
        cell: ({ purchaseDate }) => format.date(purchaseDate),
      },
      {
        header: tCampaigns('reward'),
        sort: 'REWARD',
        align: 'right',
        cell: (sale) => rewardOf(sale, tCampaigns, format),
      },
    ],
  };
}
