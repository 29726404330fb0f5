import { Text } from '@mantine/core';
import { IconPhoto, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api/client.ts';
import { useCan, useSession } from '../../../app/session.ts';
import { useCountryOptions } from '../../../components/fields/CountrySelect.tsx';
import { DataList } from '../../../components/list/DataList.tsx';
import { StatusBadge } from '../../../components/StatusBadge.tsx';
import { NO_VALUE, useFormat } from '../../../lib/format.ts';
import { optionsOf } from '../../../lib/options.ts';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import { TYPES, useKwp } from '../../projects/project.ts';
import { type Contest, useMayTakePart } from '../contest.tsx';
import { type Entry, EntryDialog, ratingText } from './EntryDialog.tsx';

/** A company's own entries or, for the jury, the ranking of all. */
export function Entries({ contest }: { contest: Contest }): ReactNode {
  const t = useT('contests');
  const format = useFormat();
  const kwp = useKwp();
  const { run } = useAction(t);
  const { isStaff } = useSession();
  const isJuror = useCan()('campaigns.write');
  const mayWithdraw = useMayTakePart(contest);
  const countries = useCountryOptions();
  const [open, setOpen] = useState<Entry>();

  const removal = t(isJuror ? 'entry.delete' : 'entry.withdraw');
  function remove({ id: entryID }: Entry): Promise<boolean> {
    const path = { id: contest.id, entryID };
    return run(
      () =>
        isJuror
          ? api.delete('/v1/contests/{id}/entries/{entryID}', { path })
          : api.post('/v1/contests/{id}/entries/{entryID}/withdraw', { path }),
      { confirm: { title: removal, text: t('entry.delete.text'), confirmLabel: removal, danger: true } },
    );
  }

  function standing(entry: Entry): ReactNode {
    if (!entry.qualifies) return <StatusBadge tone="danger">{t('entry.disqualified')}</StatusBadge>;
    return isJuror ? ratingText(t, format, entry) : <StatusBadge tone="success">{t('entry.entered')}</StatusBadge>;
  }

  return (
    <>
      <DataList
        path="/v1/contests/{id}/entries"
        pathValues={{ id: contest.id }}
        label={t('entries')}
        search={t('entries.search')}
        defaultSort={isJuror ? 'POSITION_ASC' : 'CREATED_DESC'}
        empty={{ icon: IconPhoto, title: t('entries.empty') }}
        filters={[
          {
            name: 'installationType',
            label: t('installationType'),
            type: 'select',
            options: optionsOf(t, 'type', TYPES),
          },
          isStaff && { name: 'country', label: t('country'), type: 'select', options: countries },
          isJuror && { name: 'notRated', label: t('notRated.own'), type: 'flag' },
        ]}
        onRowClick={setOpen}
        rowActions={(entry) => [
          (isJuror || mayWithdraw) && { label: removal, icon: IconTrash, danger: true, run: () => remove(entry) },
        ]}
        columns={[
          { header: t('entry.name'), sort: 'NAME', cell: ({ name }) => name },
          isJuror && { header: t('position'), sort: 'POSITION', cell: ({ position }) => position ?? NO_VALUE },
          { header: t(isJuror ? 'rating' : 'status'), cell: standing },
          isJuror && {
            header: t('rating.own'),
            hideOnPhone: true,
            cell: ({ ownRating }) => (ownRating ? `${ownRating} ★` : NO_VALUE),
          },
          isStaff && { header: t('installer'), cell: ({ installer }) => installer.name },
          { header: t('installationType'), cell: ({ installationType }) => t(`type.${installationType}`) },
          {
            header: t('systemSize'),
            sort: 'SIZE',
            align: 'right',
            hideOnPhone: true,
            cell: ({ systemSize }) => kwp(systemSize),
          },
          !isJuror && {
            header: t('entry.createdAt'),
            sort: 'CREATED',
            cell: ({ createdAt }) => format.date(createdAt),
          },
        ]}
      />
      {isJuror && <Text c="dimmed">{t('ties.AWARD')}</Text>}
      {open && <EntryDialog contest={contest} entry={open} onShow={setOpen} />}
    </>
  );
}
