import { Button } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Facts } from '../../components/page/Facts.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { type Panel, PanelStatus, useFlashColumns } from './panel-columns.tsx';
import { useDeleteDelivery } from './use-delete-delivery.ts';

function PanelList({ delivery: { id, panelCount } }: { delivery: Schemas['Delivery'] }): ReactNode {
  const t = useT('deliveries');
  const navigate = useNavigate();
  const { run } = useAction(t);

  function remove(panels: Panel[]): Promise<boolean> {
    const body = { serialNumbers: panels.map(({ serialNumber }) => serialNumber) };
    const text = t('remove.text', { panels: t('panelCount', { count: panels.length }) });
    return run(() => api.post('/v1/solar/deliveries/{id}/remove-panels', { path: { id }, body }), {
      confirm: { title: t('remove.title'), text, confirmLabel: t('remove'), danger: true },
      success: t('removed'),
      onSuccess: ({ removed }) => removed === panelCount && navigate({ to: '/deliveries' }),
    });
  }

  return (
    <DataList
      path="/v1/solar/deliveries/panels"
      query={{ deliveryID: id }}
      label={t('panels')}
      defaultSort="SERIAL_ASC"
      rowID={({ serialNumber }) => serialNumber}
      columns={[
        { header: t('field.serialNumber'), sort: 'SERIAL', cell: ({ serialNumber }) => serialNumber },
        { header: t('field.palletNumber'), sort: 'PALLET', cell: ({ palletNumber }) => palletNumber ?? NO_VALUE },
        { header: t('field.model'), cell: ({ model }) => model },
        ...useFlashColumns(),
        { header: t('status'), cell: (panel) => <PanelStatus panel={panel} /> },
      ]}
      bulkActions={[
        {
          label: t('remove'),
          icon: IconTrash,
          danger: true,
          disabled: (panels) => panels.some(({ registered }) => registered),
          run: remove,
        },
      ]}
    />
  );
}

export default function DeliveryPage({ params }: PageProps): ReactNode {
  const t = useT('deliveries');
  const format = useFormat();
  const remove = useDeleteDelivery();
  const query = useGet('/v1/solar/deliveries/{id}', { path: { id: Number(params.id) } });
  return (
    <Loaded query={query} wholePage>
      {(delivery) => (
        <Page
          title={delivery.deliveryNumber ? t('node.DELIVERY', { number: delivery.deliveryNumber }) : t('noNumber')}
          description={t('correcting')}
          back={{ to: '/deliveries', label: t('nav.deliveries') }}
          actions={
            delivery.registeredCount === 0 && (
              <Button
                variant="default"
                leftSection={<IconTrash size={16} aria-hidden />}
                onClick={() => remove(delivery)}
              >
                {t('delete')}
              </Button>
            )
          }
        >
          <Section>
            <Facts
              facts={[
                { label: t('field.orderNumber'), value: delivery.orderNumber },
                { label: t('distributor'), value: delivery.distributor?.name },
                { label: t('field.deliveredOn'), value: format.date(delivery.deliveredOn) },
                { label: t('pallets'), value: format.number(delivery.palletCount) },
                { label: t('panels'), value: format.number(delivery.panelCount) },
                { label: t('registered'), value: format.number(delivery.registeredCount) },
              ]}
            />
          </Section>
          <PanelList delivery={delivery} />
        </Page>
      )}
    </Loaded>
  );
}
