import { IconCheck, IconChecklist, IconGift } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { DataList } from '../../../components/list/DataList.tsx';
import type { BulkAction } from '../../../components/list/types.ts';
import { Page } from '../../../components/page/Page.tsx';
import { PageTabs } from '../../../components/page/PageTabs.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import type { SaleSummary, Status } from '../sale.ts';
import { useSaleList } from '../use-sale-list.tsx';
import { type Move, MoveDialog } from './MoveDialog.tsx';
import { approvalOf, approveSales, commonMoves } from './moves.ts';
import { ShipmentDialog } from './ShipmentDialog.tsx';

function Queue(): ReactNode {
  const t = useT('sales');
  const format = useFormat();
  const list = useSaleList({ withPurchaseDate: false });
  const { run } = useAction(t);
  const [move, setMove] = useState<Move>();
  const moving = (text: string, status?: Status): BulkAction<SaleSummary> => ({
    label: t(text),
    disabled: (sales) => !commonMoves(sales).some((own) => own === (status ?? own)),
    run: (sales, onDone) => setMove({ title: t(text), sales, status, onDone }),
  });
  return (
    <>
      <DataList
        {...list}
        path="/v1/sale-reviews"
        label={t('queue')}
        defaultSort="SUBMITTED_ASC"
        empty={{ icon: IconChecklist, title: t('queue.empty') }}
        columns={[
          ...list.columns,
          {
            header: t('submitted'),
            sort: 'SUBMITTED',
            cell: ({ submittedAt }) => format.relative(submittedAt),
          },
        ]}
        bulkActions={[
          {
            label: t('approve'),
            icon: IconCheck,
            disabled: (sales) => !sales.every(approvalOf),
            run: (sales) => run(() => approveSales(sales), { success: t('stage.APPROVED') }),
          },
          moving('askForData', 'DATA_INCOMPLETE'),
          moving('decline', 'REJECTED'),
          moving('setStatus'),
        ]}
      />
      {move && <MoveDialog {...move} onClose={() => setMove(undefined)} />}
    </>
  );
}

function Gifts(): ReactNode {
  const t = useT('sales');
  const { filters: _, ...list } = useSaleList();
  const [shipped, setShipped] = useState<SaleSummary>();
  return (
    <>
      <DataList
        {...list}
        path="/v1/sales"
        query={{ reward: ['GIFT'], stage: ['APPROVED'] }}
        urlPrefix="gifts"
        label={t('gifts')}
        defaultSort="ID_ASC"
        empty={{ icon: IconGift, title: t('gifts.empty') }}
        rowActions={(sale) => [{ label: t('ship'), run: () => setShipped(sale) }]}
      />
      {shipped && <ShipmentDialog sale={shipped} onClose={() => setShipped(undefined)} />}
    </>
  );
}

export default function ReviewsPage(): ReactNode {
  const t = useT('sales');
  return (
    <Page title={t('nav.saleReviews')}>
      <PageTabs
        tabs={[
          { value: 'queue', label: t('queue'), content: <Queue /> },
          { value: 'gifts', label: t('gifts'), content: <Gifts /> },
        ]}
      />
    </Page>
  );
}
