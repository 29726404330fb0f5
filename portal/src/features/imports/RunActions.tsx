import { Button } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { useAction } from '../../lib/use-action.ts';
import { type Run, settingsOf } from './runs.tsx';
import { SavedImportDialog } from './SavedImportDialog.tsx';

/** What can be done with a finished run while its file is kept. */
export function RunActions({ run, fileID }: { run: Run; fileID: number }): ReactNode {
  const t = useT('imports');
  const format = useFormat();
  const navigate = useNavigate();
  const [importing, saving] = [useAction(t), useAction(t)];
  const [isScheduling, setScheduling] = useState(false);
  const saved = useUrlState()[0].saved ?? run.savedImportID?.toString();
  const url = useGet('/v1/store-files/{id}', { path: { id: fileID } }).data?.url;
  const { result, dryRun, status } = run;
  const settings = settingsOf(run);
  const isDone = status === 'DONE';

  function start(): void {
    const force = result?.needsForce ?? false;
    const question = {
      title: t('force.title'),
      text: t('force.text', { number: format.number(result?.removed) }),
      confirmLabel: t('force.confirm'),
      danger: true,
    };
    importing.run(() => api.post('/v1/store-imports', { body: { ...settings, fileID, force } }), {
      confirm: force ? question : undefined,
      onSuccess: ({ id }) => navigate({ to: `/imports/${id}`, search: { saved } }),
    });
  }

  const saveColumns = (): unknown =>
    saving.run(() => api.patch('/v1/saved-imports/{id}', { path: { id: Number(saved) }, body: settings }), {
      success: t('saved'),
    });

  return (
    <>
      {(dryRun || !isDone) && (
        <Button
          variant={isDone ? 'default' : undefined}
          onClick={() => navigate({ to: `/imports/files/${fileID}`, search: { from: `${run.id}`, saved } })}
        >
          {t(isDone ? 'changeColumns' : 'review')}
        </Button>
      )}
      {isDone && saved && run.source === 'FILE' && (
        <Button variant="default" loading={saving.running} onClick={saveColumns}>
          {t('saveColumns')}
        </Button>
      )}
      {isDone && url && !saved && (
        <Button variant="default" onClick={() => setScheduling(true)}>
          {t('schedule')}
        </Button>
      )}
      {isDone && dryRun && (
        <Button loading={importing.running} onClick={start}>
          {t('start')}
        </Button>
      )}
      {isDone && !dryRun && <Button onClick={() => navigate({ to: '/stores' })}>{t('showStores')}</Button>}
      {isScheduling && url && (
        <SavedImportDialog
          draft={{ ...settings, url, brand: run.brand }}
          onClose={() => setScheduling(false)}
          onSaved={() => navigate({ to: '/imports', search: { tab: 'saved' } })}
        />
      )}
    </>
  );
}
