import { Group, Text } from '@mantine/core';
import { IconHeartHandshake, IconMailForward, IconMap, IconMinus, IconPlus } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import type { Schemas } from '../../api/types.ts';
import { useCan } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import type { BulkAction } from '../../components/list/types.ts';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { TakeOverDialog } from '../approvals/TakeOverDialog.tsx';
import { MembershipDialog } from '../channels/MembershipDialog.tsx';
import { CertificationBadge, StandingBadge } from './Badges.tsx';
import { PartnerMap } from './PartnerMap.tsx';
import { seatOf, useTiers } from './partner.ts';
import { usePartnerFilters } from './use-partner-filters.tsx';

type Row = Schemas['PartnerOfBrand'];

interface Task {
  deed: 'invite' | 'join' | 'leave';
  ids: number[];
  onDone(): void;
}

const KILOMETRES = { style: 'unit', unit: 'kilometer', maximumFractionDigits: 1 } as const;
const DEED_ICONS = { invite: IconMailForward, join: IconPlus, leave: IconMinus };
const EXTRA_SORTS = [
  'BRAND_RANKING_ASC',
  'STREET_ASC',
  'ZIPCODE_ASC',
  'CREATED_DESC',
  'CREATED_ASC',
  'ID_DESC',
  'RECERTIFICATION_REQUEST_ASC',
];

export function PartnerList(): ReactNode {
  const t = useT('partners');
  const format = useFormat();
  const { nameOf } = useTiers();
  const [{ near, sortOrder }] = useUrlState();
  const mayManage = useCan()('partners.manage');
  const extraSorts = useCan()('audits.read') ? [...EXTRA_SORTS, 'NEXT_AUDIT_ASC'] : EXTRA_SORTS;
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);

  const bulkAction = (deed: Task['deed']): BulkAction<Row> => ({
    label: t(`bulk.${deed}`),
    icon: DEED_ICONS[deed],
    run: (rows, onDone) => setTask({ deed, ids: rows.map(({ id }) => id), onDone }),
  });

  const name = (partner: Row): ReactNode => (
    <>
      <Group gap={8} component="span">
        {partner.displayname}
        <StandingBadge {...partner} />
      </Group>
      {seatOf(partner).city && (
        <Text c="dimmed" fz={13} fw={400}>
          {format.address({ ...seatOf(partner), city: null, state: null })}
        </Text>
      )}
    </>
  );

  return (
    <>
      <DataList
        path="/v1/partners"
        label={t('nav.partners')}
        search={t('searchHint')}
        defaultSort={near ? 'DISTANCE_ASC' : 'COMPANY_ASC'}
        extraSorts={optionsOf(t, 'sort', extraSorts)}
        empty={{ icon: IconHeartHandshake, title: t('empty.title'), text: t('empty.text') }}
        filters={usePartnerFilters()}
        columns={[
          { header: t('company'), sort: 'COMPANY', cell: name },
          {
            header: t('field.city'),
            sort: 'CITY',
            cell: (partner) => [seatOf(partner).city, partner.address.country].filter(Boolean).join(', '),
          },
          Boolean(near) && {
            header: t('distance'),
            sort: 'DISTANCE',
            cell: ({ distance }) => format.number(distance, KILOMETRES),
          },
          Boolean(sortOrder?.startsWith('NEXT_AUDIT')) && {
            header: t('sort.NEXT_AUDIT_ASC'),
            cell: ({ nextauditdate }) => format.date(nextauditdate),
          },
          {
            header: t('field.erpnumber'),
            sort: 'ERP_NUMBER',
            hideOnPhone: true,
            cell: ({ relation, firstStore }) => relation.erpnumber ?? firstStore?.erpnumber ?? NO_VALUE,
          },
          { header: t('field.erpusage'), sort: 'ERP_USAGE', cell: ({ relation }) => nameOf(relation.erpusage) },
          {
            header: t('certification'),
            sort: 'CERTIFICATION_END',
            cell: ({ relation }) => (relation.certifiedUntil ? <CertificationBadge relation={relation} /> : NO_VALUE),
          },
          {
            header: t('field.endOfContract'),
            sort: 'CONTRACT_END',
            hideOnPhone: true,
            cell: ({ relation }) => format.date(relation.endOfContract),
          },
          {
            header: t('lastLogin'),
            sort: 'LAST_LOGIN',
            hideOnPhone: true,
            cell: ({ lastLogin }) => format.relative(lastLogin),
          },
        ]}
        rowLink={({ id }) => `/partner/${id}`}
        bulkActions={mayManage ? [bulkAction('invite'), bulkAction('join'), bulkAction('leave')] : []}
        views={[
          {
            value: 'map',
            label: t('map.title'),
            icon: IconMap,
            render: (query) => <PartnerMap key={JSON.stringify(query)} query={query} />,
          },
        ]}
      />
      <Suspense>
        {task?.deed === 'invite' && <TakeOverDialog orgunitIDs={task.ids} onInvited={task.onDone} onClose={close} />}
        {task && task.deed !== 'invite' && (
          <MembershipDialog partnerIDs={task.ids} joins={task.deed === 'join'} onDone={task.onDone} onClose={close} />
        )}
      </Suspense>
    </>
  );
}
