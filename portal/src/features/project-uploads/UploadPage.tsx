import { Button } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useEffect, useRef } from 'react';
import { api } from '../../api/client.ts';
import { download } from '../../api/download.ts';
import { refreshQueries, useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { type Action, useAction } from '../../lib/use-action.ts';
import { Choices } from './Choices.tsx';
import { DownloadMenu } from './DownloadMenu.tsx';
import { Progress } from './Progress.tsx';
import { Rows } from './Rows.tsx';
import { isWorking, type Upload, UploadStatus } from './uploads.tsx';

const POLL_MS = 1000;

function Actions({ upload, action }: { upload: Upload; action: Action }): ReactNode {
  const t = useT('project-uploads');
  const language = useLanguage();
  const navigate = useNavigate();
  const { id, status, counts } = upload;
  const path = { id };
  const remove = () =>
    action.run(() => api.delete('/v1/solar/project-uploads/{id}', { path }), {
      confirm: { title: t('delete.title'), text: t('delete.text'), confirmLabel: t('delete'), danger: true },
      onSuccess: () => navigate({ to: '/mass-upload' }),
    });
  return (
    <>
      <Button variant="default" disabled={action.running} onClick={remove}>
        {t('delete')}
      </Button>
      {!isWorking(upload) && (counts.rejected > 0 || status === 'STOPPED') && (
        <DownloadMenu
          save={(format) =>
            download('/v1/solar/project-uploads/{id}/failed-rows', { path, query: { language, format } })
          }
        >
          {t('failedRows')}
        </DownloadMenu>
      )}
      {status === 'CHECKED' && (
        <Button
          disabled={counts.ready === 0}
          loading={action.running}
          onClick={() => action.run(() => api.post('/v1/solar/project-uploads/{id}/register', { path }))}
        >
          {t('register', { count: counts.ready })}
        </Button>
      )}
    </>
  );
}

function UploadDetails({ upload }: { upload: Upload }): ReactNode {
  const t = useT('project-uploads');
  const format = useFormat();
  const action = useAction(t);
  const working = isWorking(upload);
  const wasWorking = useRef(working);
  useEffect(() => {
    if (wasWorking.current && !working) void refreshQueries();
    wasWorking.current = working;
  }, [working]);

  const origin = [
    format.dateTime(upload.createdAt),
    upload.author,
    t('keptUntil', { date: format.date(upload.expiresAt) }),
  ];
  return (
    <Page
      title={upload.name}
      badges={
        <>
          <UploadStatus status={upload.status} />
          {upload.pastProjects && <StatusBadge tone="neutral">{t('pastProjects')}</StatusBadge>}
        </>
      }
      description={origin.join(' · ')}
      back={{ to: '/mass-upload', label: t('nav.massUpload') }}
      actions={<Actions upload={upload} action={action} />}
    >
      <Progress upload={upload} />
      {upload.status === 'CHECKED' && <Choices upload={upload} action={action} />}
      {!working && <Rows id={upload.id} />}
    </Page>
  );
}

/** An upload as a preview, while it runs and afterwards. */
export default function UploadPage({ params }: PageProps): ReactNode {
  const query = useGet(
    '/v1/solar/project-uploads/{id}',
    { path: { id: Number(params.id) } },
    { refetchInterval: ({ state }) => (state.data && isWorking(state.data) ? POLL_MS : false) },
  );
  return (
    <Loaded query={query} wholePage>
      {(upload) => <UploadDetails key={upload.id} upload={upload} />}
    </Loaded>
  );
}
