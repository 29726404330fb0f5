import { Button } from '@mantine/core';
import { IconFileImport, IconTrash, IconTruckDelivery } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand, useCan, useSession } from '../../app/session.ts';
import { PreviewTable } from '../../components/import/PreviewTable.tsx';
import { SpreadsheetImport } from '../../components/import/SpreadsheetImport.tsx';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { FlowReport } from './FlowReport.tsx';
import { useFlowFilters } from './use-flow-filters.ts';

type Delivery = Omit<Schemas['GoodsDelivery'], 'id'>;

const TEMPLATE = {
  fileName: 'deliveries.csv',
  headers: ['ERP number', 'Article number', 'Quantity', 'Delivery date', 'Delivery number'],
};

function useColumns() {
  const t = useT('flow-of-goods');
  const format = useFormat();
  return [
    { header: t('PRODUCT'), sort: 'PRODUCT', cell: ({ product }: Delivery) => product.name },
    { header: t('PARTNER'), sort: 'PARTNER', cell: ({ partner }: Delivery) => partner.name },
    { header: t('deliveredOn'), sort: 'DATE', cell: ({ deliveredOn }: Delivery) => format.date(deliveredOn) },
    { header: t('deliveryNumber'), cell: ({ deliveryNumber }: Delivery) => deliveryNumber ?? NO_VALUE },
    {
      header: t('quantity'),
      sort: 'QUANTITY',
      align: 'right' as const,
      cell: ({ quantity }: Delivery) => format.number(quantity),
    },
  ];
}

function Deliveries({ editable }: { editable: boolean }): ReactNode {
  const t = useT('flow-of-goods');
  const { run } = useAction(t);
  const remove = (id: number, text: string) => () =>
    run(() => api.delete('/v1/goods-deliveries/{id}', { path: { id } }), {
      confirm: { title: t('deleteDelivery'), text, confirmLabel: t('delete'), danger: true },
    });
  return (
    <DataList
      path="/v1/goods-deliveries"
      label={t('deliveries')}
      defaultSort="DATE_DESC"
      empty={{ icon: IconTruckDelivery, title: t('list.empty'), text: t('empty.text') }}
      filters={useFlowFilters()}
      columns={useColumns()}
      rowActions={({ id, product, partner }) => [
        editable && {
          label: t('delete'),
          icon: IconTrash,
          danger: true,
          run: remove(id, `${product.name} · ${partner.name}`),
        },
      ]}
    />
  );
}

export default function FlowPage(): ReactNode {
  const t = useT('flow-of-goods');
  const brand = useBrand().slug;
  const columns = useColumns();
  const { isStaff } = useSession();
  const editable = useCan()('deliveries.write') && isStaff;
  const [importing, setImporting] = useState(false);
  const add = editable && (
    <Button leftSection={<IconFileImport size={16} aria-hidden />} onClick={() => setImporting(true)}>
      {t('import')}
    </Button>
  );
  return (
    <Page title={t('nav.flowOfGoods')} description={t('intro')} actions={add}>
      <PageTabs
        tabs={[
          { value: 'report', label: t('report'), content: <FlowReport /> },
          { value: 'deliveries', label: t('deliveries'), content: <Deliveries editable={editable} /> },
        ]}
      />
      {importing && (
        <SpreadsheetImport
          t={t}
          title={t('import')}
          description={t('import.text')}
          template={TEMPLATE}
          send={(file, { dryRun }) => api.post('/v1/goods-deliveries/import', { query: { brand, dryRun }, body: file })}
          preview={({ preview }) => <PreviewTable<Delivery & { row: number }> rows={preview} columns={columns} />}
          onClose={() => setImporting(false)}
        />
      )}
    </Page>
  );
}
