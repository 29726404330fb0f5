import { Text } from '@mantine/core';
import { IconBuildingStore, IconMap } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import type { Schemas } from '../../api/types.ts';
import { useCan, useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { useTermOptions } from '../locators/use-term-options.ts';
import { AddStoreButton } from './AddStoreButton.tsx';
import { isRough } from './precision.ts';
import { ShowSwitch } from './ShowSwitch.tsx';
import { StoreStatus } from './StoreStatus.tsx';
import { StoresMap } from './StoresMap.tsx';
import { useStoreActions } from './use-store-actions.tsx';
import { useStoreFilters } from './use-store-filters.tsx';

type Store = Schemas['Store'];

interface Props {
  /** Lists this company's stores only. */
  partnerID?: number;
  /** False where the page has its own. */
  addButton?: boolean;
}

const STAFF_SORTS = ['COMPANY', 'ERP_NUMBER', 'CONTRACT_END', 'LAST_LOGIN'];
const SORTS = ['STREET', 'ZIPCODE', 'CREATED'];

const withDetail = (main: ReactNode, details: unknown[]): ReactNode => (
  <>
    {main}
    <Text component="span" display="block" c="dimmed" fz={13} fw={400}>
      {details.filter(Boolean).join(' · ')}
    </Text>
  </>
);

export function StoreList({ partnerID, addButton = true }: Props): ReactNode {
  const t = useT('stores');
  const format = useFormat();
  const { isStaff } = useSession();
  const { tiers } = useTermOptions();
  const seesAudits = useCan()('audits.read');
  const isNetwork = isStaff && !partnerID;
  const filters = useStoreFilters(isNetwork);
  const { rowActions, bulkActions, dialog } = useStoreActions();

  // There is no order by distance once its place is taken off.
  const [{ near, sortOrder }, changeUrl] = useUrlState();
  useEffect(() => {
    if (!near && sortOrder?.startsWith('DISTANCE')) changeUrl({ sortOrder: undefined });
  }, [near, sortOrder, changeUrl]);

  const name = ({ displayname, partner, erpnumber }: Store): ReactNode =>
    withDetail(displayname, [isNetwork && partner.name !== displayname && partner.name, erpnumber]);
  const place = ({ address, precision }: Store): ReactNode =>
    withDetail(format.address(address), [format.country(address.country), isRough(precision) && t('pin.rough')]);
  const extraSorts = [...SORTS, ...(isNetwork ? STAFF_SORTS : []), ...(seesAudits ? ['NEXT_AUDIT'] : [])].flatMap(
    (key) =>
      ['ASC', 'DESC'].map((way) => ({
        value: `${key}_${way}`,
        label: t(`list.sort${way}`, { column: t([`sort.${key}`, `address.${key.toLowerCase()}`, key.toLowerCase()]) }),
      })),
  );

  return (
    <>
      <DataList
        path="/v1/stores"
        query={{ partnerID }}
        label={t('nav.stores')}
        search={t('searchHint')}
        defaultSort={near ? 'DISTANCE_ASC' : 'NAME_ASC'}
        extraSorts={extraSorts}
        empty={{ icon: IconBuildingStore, title: t('empty.title'), text: t('empty.text') }}
        tools={addButton && <AddStoreButton partnerID={partnerID} variant="default" />}
        columns={[
          { header: t('name'), sort: 'NAME', cell: name },
          { header: t('address'), sort: 'CITY', cell: place },
          Boolean(near) && {
            header: t('distance'),
            sort: 'DISTANCE',
            align: 'right',
            cell: ({ distance }) =>
              format.number(distance, { style: 'unit', unit: 'kilometer', maximumFractionDigits: 1 }),
          },
          isNetwork && {
            header: t('tier'),
            sort: 'ERP_USAGE',
            hideOnPhone: true,
            cell: ({ erpusage }) => tiers.find(({ value }) => value === erpusage)?.label ?? NO_VALUE,
          },
          Boolean(sortOrder?.startsWith('NEXT_AUDIT')) && {
            header: t('sort.NEXT_AUDIT'),
            cell: ({ nextauditdate }) => format.date(nextauditdate),
          },
          { header: t('status'), cell: (store) => <StoreStatus store={store} /> },
          !isNetwork && { header: t('show'), cell: (store) => <ShowSwitch store={store} /> },
        ]}
        filters={filters}
        rowLink={({ id }) => `/store/${id}`}
        rowActions={rowActions}
        bulkActions={bulkActions}
        views={[{ value: 'map', label: t('map.title'), icon: IconMap, render: (query) => <StoresMap query={query} /> }]}
      />
      {dialog}
    </>
  );
}
