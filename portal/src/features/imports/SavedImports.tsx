import { Anchor, Text } from '@mantine/core';
import {
  IconCalendarRepeat,
  IconColumns,
  IconPencil,
  IconPlayerPause,
  IconPlayerPlay,
  IconTrash,
} from '@tabler/icons-react';
import { Link, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { RunStatus } from './runs.tsx';
import { SavedImportDialog } from './SavedImportDialog.tsx';
import { hourName, weekdayName } from './weekdays.ts';

type SavedImport = Schemas['SavedImport'];

export function SavedImports(): ReactNode {
  const t = useT('imports');
  const format = useFormat();
  const navigate = useNavigate();
  const { run } = useAction(t);
  const [editing, setEditing] = useState<SavedImport>();

  const runNow = ({ id }: SavedImport): unknown =>
    run(() => api.post('/v1/saved-imports/{id}/runs', { path: { id } }), {
      onSuccess: (started) => navigate({ to: `/imports/${started.id}` }),
    });

  const changeColumns = ({ id, url, brand }: SavedImport): unknown =>
    run(() => api.post('/v1/store-files/fetch', { query: { brand }, body: { url } }), {
      onSuccess: (file) => navigate({ to: `/imports/files/${file.id}`, search: { saved: `${id}` } }),
    });

  const toggle = ({ id, enabled }: SavedImport): unknown =>
    run(() => api.patch('/v1/saved-imports/{id}', { path: { id }, body: { enabled: !enabled } }), {
      success: t('saved'),
    });

  const remove = ({ id, name }: SavedImport): unknown =>
    run(() => api.delete('/v1/saved-imports/{id}', { path: { id } }), {
      confirm: { title: t('delete.title', { name }), text: t('delete.text'), confirmLabel: t('delete'), danger: true },
    });

  const schedule = ({ frequency, dayOfWeek, hour, timeZone }: SavedImport): ReactNode => (
    <>
      {frequency === 'DAILY' ? t('frequency.DAILY') : weekdayName(dayOfWeek, format.locale)},{' '}
      {hourName(hour, format.locale)}
      <Text c="dimmed" size="xs">
        {timeZone}
      </Text>
    </>
  );

  const lastRun = ({ lastRun: last }: SavedImport): ReactNode =>
    last ? (
      <Anchor c="inherit" renderRoot={(props) => <Link {...props} to={`/imports/${last.id}`} />}>
        <RunStatus status={last.status} /> {format.relative(last.createdAt)}
      </Anchor>
    ) : (
      NO_VALUE
    );

  return (
    <>
      <DataList
        path="/v1/saved-imports"
        label={t('savedImports')}
        defaultSort="NAME_ASC"
        exportable={false}
        empty={{ icon: IconCalendarRepeat, title: t('saved.empty'), text: t('saved.emptyText') }}
        onRowClick={setEditing}
        columns={[
          { header: t('name'), sort: 'NAME', cell: ({ name }) => name },
          { header: t('source.SAVED_IMPORT'), cell: schedule },
          {
            header: t('nextRun'),
            sort: 'NEXT_RUN',
            cell: ({ nextRunAt }) =>
              nextRunAt ? format.dateTime(nextRunAt) : <StatusBadge tone="neutral">{t('paused')}</StatusBadge>,
          },
          { header: t('lastRun'), cell: lastRun },
        ]}
        rowActions={(saved) => [
          { label: t('runNow'), icon: IconPlayerPlay, run: () => runNow(saved) },
          { label: t('edit'), icon: IconPencil, run: () => setEditing(saved) },
          { label: t('changeColumns'), icon: IconColumns, run: () => changeColumns(saved) },
          {
            label: t(saved.enabled ? 'pause' : 'resume'),
            icon: saved.enabled ? IconPlayerPause : IconCalendarRepeat,
            run: () => toggle(saved),
          },
          { label: t('delete'), icon: IconTrash, danger: true, run: () => remove(saved) },
        ]}
      />
      {editing && <SavedImportDialog draft={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
