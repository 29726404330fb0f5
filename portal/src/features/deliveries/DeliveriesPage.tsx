import { Button } from '@mantine/core';
import { IconTrash, IconTruckDelivery, IconUpload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand, useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { DeliveryImport } from './DeliveryImport.tsx';
import { useDeleteDelivery } from './use-delete-delivery.ts';

export default function DeliveriesPage(): ReactNode {
  const t = useT('deliveries');
  const format = useFormat();
  const { isStaff } = useSession();
  const remove = useDeleteDelivery();
  const [importing, setImporting] = useState(false);
  const distributors = useGet(
    '/v1/solar/distributors',
    { query: { brand: useBrand().slug, status: ['LISTED'], limit: 1000 } },
    { enabled: isStaff },
  );
  const options = distributors.data?.list.map(({ id, name }) => ({ value: `${id}`, label: name })) ?? [];
  return (
    <Page
      title={t('nav.deliveries')}
      description={t('intro')}
      actions={
        <Button leftSection={<IconUpload size={16} aria-hidden />} onClick={() => setImporting(true)}>
          {t('import')}
        </Button>
      }
    >
      <DataList
        path="/v1/solar/deliveries"
        label={t('nav.deliveries')}
        search={t('searchHint')}
        defaultSort="UPDATED_DESC"
        empty={{ icon: IconTruckDelivery, title: t('empty.title'), text: t('empty.text') }}
        columns={[
          { header: t('field.deliveryNumber'), sort: 'DELIVERY', cell: (row) => row.deliveryNumber ?? t('noNumber') },
          { header: t('field.orderNumber'), sort: 'ORDER', cell: (row) => row.orderNumber ?? NO_VALUE },
          isStaff && { header: t('distributor'), cell: (row) => row.distributor?.name ?? NO_VALUE },
          { header: t('field.deliveredOn'), sort: 'DATE', cell: (row) => format.date(row.deliveredOn) },
          { header: t('panels'), align: 'right', cell: (row) => format.number(row.panelCount) },
          { header: t('registered'), align: 'right', cell: (row) => format.number(row.registeredCount) },
          { header: t('updated'), sort: 'UPDATED', hideOnPhone: true, cell: (row) => format.relative(row.updatedAt) },
        ]}
        filters={[
          isStaff && { name: 'distributorID', label: t('distributor'), type: 'select', options },
          { name: 'deliveredFrom', label: t('deliveredFrom'), type: 'date' },
          { name: 'deliveredTo', label: t('deliveredTo'), type: 'date' },
        ]}
        rowLink={({ id }) => `/delivery/${id}`}
        rowActions={(row) => [
          row.registeredCount === 0 && { label: t('delete'), icon: IconTrash, danger: true, run: () => remove(row) },
        ]}
      />
      {importing && <DeliveryImport onClose={() => setImporting(false)} />}
    </Page>
  );
}
