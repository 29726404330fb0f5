import { Stack, Text } from '@mantine/core';
import { IconCheck, IconChecks, IconRefresh, IconSolarPanel, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { useCan } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import type { BulkAction } from '../../components/list/types.ts';
import { useT } from '../../lib/texts.ts';
import { CoinStatus, STATUS_TONES } from './CoinStatus.tsx';
import { useCoinFormat } from './coins.ts';
import { awaitsReview, useReview } from './use-review.tsx';

type Row = Schemas['CoinProject'];

const idsOf = (rows: Row[]): number[] => rows.map(({ projectID }) => projectID);

const Note = ({ children }: { children: ReactNode }): ReactNode => (
  <Text c="dimmed" fz={13} maw="24rem">
    {children}
  </Text>
);

/** Registered projects with their coin status: one partner's, or all. */
export function Installations({ partnerID, onlyHeld }: { partnerID?: number; onlyHeld?: boolean }): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const can = useCan();
  const review = useReview();

  const actions: BulkAction<Row>[] = [
    {
      label: t('release'),
      icon: IconCheck,
      disabled: (rows) => !rows.every(awaitsReview),
      run: (rows) => review.release(idsOf(rows)),
    },
    {
      label: t('refuse'),
      icon: IconX,
      disabled: (rows) => !rows.every(({ held }) => held > 0),
      run: (rows, onDone) => review.refuse({ ids: idsOf(rows), onDone }),
    },
    { label: t('recalculate'), icon: IconRefresh, run: (rows) => review.recalculate(idsOf(rows)) },
  ];
  const actionsOf = (row: Row) =>
    actions.map(
      ({ label, icon, disabled, run }) => !disabled?.([row]) && { label, icon, run: () => run([row], () => {}) },
    );

  return (
    <>
      <DataList
        path="/v1/coins/projects"
        query={{ partnerID, ...(onlyHeld && { status: ['HELD'] }) }}
        label={t(onlyHeld ? 'held' : 'installations')}
        defaultSort="REGISTERED_DESC"
        rowID={({ projectID }) => projectID}
        rowLink={can('projects.read') ? ({ projectID }) => `/registration/${projectID}` : undefined}
        empty={
          onlyHeld
            ? { icon: IconChecks, title: t('held.empty') }
            : { icon: IconSolarPanel, title: t('installations.empty'), text: t('statement.emptyText') }
        }
        columns={[
          { header: t('project'), sort: 'NAME', cell: ({ name }) => name },
          !partnerID && { header: t('partner'), cell: ({ partner }) => partner.name },
          { header: t('registered'), sort: 'REGISTERED', cell: ({ registeredAt }) => format.date(registeredAt) },
          {
            header: t('status'),
            cell: ({ status, message, sizeMismatch }) => (
              <Stack gap={4} align="start">
                {!onlyHeld && <CoinStatus status={status} />}
                {status !== 'GRANTED' && <Note>{message}</Note>}
                {sizeMismatch && <Note>{t('sizeMismatch')}</Note>}
              </Stack>
            ),
          },
          { header: t('size'), align: 'right', cell: ({ panelKw }) => format.kw(panelKw) },
          onlyHeld
            ? { header: t('held'), align: 'right', cell: ({ held }) => format.number(held) }
            : { header: t('coins'), sort: 'COINS', align: 'right', cell: ({ coins }) => format.number(coins) },
        ]}
        filters={[
          !onlyHeld && {
            name: 'status',
            label: t('status'),
            type: 'multi',
            options: Object.keys(STATUS_TONES).map((value) => ({ value, label: t(`status.${value}`) })),
          },
          { name: 'sizeMismatch', label: t('sizeMismatch'), type: 'flag' },
        ]}
        {...(can('coins.manage') && { bulkActions: actions, rowActions: actionsOf })}
      />
      {review.dialog}
    </>
  );
}
