import { Anchor, Text } from '@mantine/core';
import { IconReceipt } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { useCan, useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { NO_VALUE } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { useCoinFormat } from './coins.ts';

type Entry = Schemas['CoinEntry'];

const CAUSES: Entry['cause'][] = [
  'EARNED',
  'CORRECTED',
  'TAKEN_BACK',
  'REDEMPTION',
  'CONVERSION',
  'REFUND',
  'EXPIRY',
  'MANUAL',
  'OPENING_BALANCE',
];

function Subject({ entry: { project, reason } }: { entry: Entry }): ReactNode {
  const linked = useCan()('projects.read') && project?.name;
  if (!project) return reason ?? NO_VALUE;
  return (
    <>
      {linked ? (
        <Anchor component={Link} to={`/registration/${project.id}`} inherit>
          {project.name}
        </Anchor>
      ) : (
        project.name || `#${project.id}`
      )}
      {reason && <Text c="dimmed">{reason}</Text>}
    </>
  );
}

/** Of one account or, without `partnerID`, of all. */
export function Statement({ partnerID, programmeID }: { partnerID?: number; programmeID?: number }): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const { isStaff } = useSession();
  return (
    <DataList
      path="/v1/coins/statement"
      query={{ partnerID, programmeID }}
      label={t('statement')}
      defaultSort="ID_DESC"
      empty={{ icon: IconReceipt, title: t('statement.empty'), text: t('statement.emptyText') }}
      columns={[
        { header: t('entry'), cell: ({ cause }) => t(`cause.${cause}`) },
        { header: t('date'), sort: 'ID', cell: ({ createdAt }) => format.date(createdAt) },
        !partnerID && {
          header: t('partner'),
          cell: ({ partner }) => (
            <Anchor component={Link} to={`/recoins/${partner.id}`} inherit>
              {partner.name}
            </Anchor>
          ),
        },
        { header: t('details'), cell: (entry) => <Subject entry={entry} /> },
        isStaff && { header: t('author'), hideOnPhone: true, cell: ({ author }) => author?.name || NO_VALUE },
        {
          header: t('coins'),
          sort: 'COINS',
          align: 'right',
          cell: ({ coins }) => (
            <Text span inherit fw={600} c={coins > 0 ? 'green.9' : undefined}>
              {format.signed(coins)}
            </Text>
          ),
        },
        { header: t('balance'), align: 'right', cell: ({ balance }) => format.number(balance) },
      ]}
      filters={[
        {
          name: 'cause',
          label: t('entry'),
          type: 'multi',
          options: optionsOf(t, 'cause', CAUSES),
        },
        { name: 'from', label: t('from'), type: 'date' },
        { name: 'to', label: t('until'), type: 'date' },
      ]}
    />
  );
}
