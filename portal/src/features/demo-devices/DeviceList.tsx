import { IconCircleCheck, IconCircleOff, IconDeviceSpeaker, IconPencil, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { useCan } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import type { BulkAction } from '../../components/list/types.ts';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { Goods } from '../catalog/Goods.tsx';
import { StoreSelect } from '../stores/StoreSelect.tsx';
import { QuantityDialog, type Readiness, ReadinessDialog } from './DeviceDialogs.tsx';
import { ReadySwitches } from './ReadySwitches.tsx';
import { campaignsOf, type Device, setReadiness } from './readiness.ts';
import { useOpenCampaigns } from './use-open-campaigns.ts';

const StoreName = ({ id }: { id: number }): ReactNode => useGet('/v1/stores/{id}', { path: { id } }).data?.displayname;

/** The devices of one store, or of all that are in reach. */
export function DeviceList({ storeID }: { storeID?: number }): ReactNode {
  const t = useT('demo-devices');
  const format = useFormat();
  const mayChange = useCan()('demoDevices.write');
  const { run } = useAction(t);
  const [editing, setEditing] = useState<Device>();
  const [asking, setAsking] = useState<Readiness>();
  const readyOptions = [
    { value: 'true', label: t('yes') },
    { value: 'false', label: t('no') },
  ];

  const remove = (devices: Device[]): Promise<boolean> =>
    run(() => api.delete('/v1/trader/demo-device/show-room', { body: { ids: devices.map(({ id }) => id) } }), {
      confirm: {
        title: t('remove.title'),
        text: t('remove.text', { names: format.list([...new Set(devices.map(({ name }) => name))]) }),
        confirmLabel: t('remove'),
        danger: true,
      },
      success: t('removed'),
    });

  const readinessAction = (ready: boolean): BulkAction<Device> => ({
    label: t(ready ? 'ready.set' : 'notReady.set'),
    icon: ready ? IconCircleCheck : IconCircleOff,
    disabled: (devices) => campaignsOf(devices).length === 0,
    run(devices, onDone) {
      const [first, second] = campaignsOf(devices);
      if (!first || second) return setAsking({ devices, ready, onDone });
      return run(() => setReadiness(devices, first.id, ready), { success: t(ready ? 'ready.done' : 'notReady.done') });
    },
  });
  const removal = { label: t('remove'), icon: IconTrash, danger: true };

  return (
    <>
      <DataList
        path="/v1/trader/demo-device/devices"
        query={{ orgunitID: storeID }}
        label={t('nav.demoDevices')}
        defaultSort="NAME_ASC"
        empty={{ icon: IconDeviceSpeaker, title: t('empty.title'), text: t('empty.text') }}
        columns={[
          {
            header: t('product'),
            sort: 'NAME',
            cell: ({ name, image, classPath }) => <Goods name={name} image={image} detail={classPath} />,
          },
          !storeID && {
            header: t('store'),
            sort: 'STORE',
            cell: ({ store }) => [store.name, store.city].filter(Boolean).join(', '),
          },
          { header: t('quantity'), sort: 'QUANTITY', cell: ({ quantity }) => format.number(quantity) },
          { header: t('readyFor'), cell: (device) => <ReadySwitches device={device} /> },
        ]}
        filters={[
          !storeID && {
            name: 'orgunitID',
            label: t('store'),
            type: 'custom',
            render: ({ label, value, onChange }) => (
              <StoreSelect label={label} value={Number(value) || null} onChange={(id) => onChange(id?.toString())} />
            ),
            describe: (id) => <StoreName id={Number(id)} />,
          },
          { name: 'campaignID', label: t('campaign'), type: 'select', options: useOpenCampaigns() },
          { name: 'ready', label: t('ready'), type: 'select', options: readyOptions },
        ]}
        rowActions={
          mayChange
            ? (device) => [
                { label: t('changeQuantity'), icon: IconPencil, run: () => setEditing(device) },
                { ...removal, run: () => remove([device]) },
              ]
            : undefined
        }
        bulkActions={mayChange ? [readinessAction(true), readinessAction(false), { ...removal, run: remove }] : []}
      />
      {editing && <QuantityDialog device={editing} onClose={() => setEditing(undefined)} />}
      {asking && <ReadinessDialog {...asking} onClose={() => setAsking(undefined)} />}
    </>
  );
}
