import { Alert } from '@mantine/core';
import { IconAlertCircle, IconAlertTriangle } from '@tabler/icons-react';
import { type ReactNode, Suspense } from 'react';
import { ApiError } from '../../api/problem.ts';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { useSession } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { PreviewMap } from './PreviewMap.tsx';
import { Counts, Remarks } from './Report.tsx';
import { RunActions } from './RunActions.tsx';
import { RunProgress } from './RunProgress.tsx';
import { Failure, type Run, RunStatus } from './runs.tsx';
import { Steps } from './Steps.tsx';

const POLL_MS = 800;

function RunDetails({ run }: { run: Run }): ReactNode {
  const t = useT('imports');
  const format = useFormat();
  const brand = useSession().brands.find(({ slug }) => slug === run.brand)?.name ?? run.brand;
  const { id, dryRun, finishedAt, fileID, failure } = run;
  const result = finishedAt && run.result;
  const origin = [brand, format.dateTime(run.createdAt), run.user?.name ?? t(`source.${run.source}`)];
  return (
    <Page
      title={run.name}
      badges={!dryRun && <RunStatus status={run.status} />}
      description={dryRun ? t('preview.text', { brand }) : origin.filter(Boolean).join(' · ')}
      back={{ to: '/imports', label: t('nav.imports') }}
      actions={finishedAt && fileID && <RunActions run={run} fileID={fileID} />}
    >
      {dryRun && <Steps current="preview" />}
      {!finishedAt && <RunProgress run={run} />}
      {failure && (
        <Alert color="red" icon={<IconAlertCircle size={18} aria-hidden />}>
          <Suspense>
            <Failure error={new ApiError(422, failure.code, failure.detail)} />
          </Suspense>
        </Alert>
      )}
      {result && (
        <>
          {dryRun && result.needsForce && (
            <Alert color="yellow" title={t('force.title')} icon={<IconAlertTriangle size={18} aria-hidden />}>
              {t('force.text', { number: format.number(result.removed) })}
            </Alert>
          )}
          <Counts result={result} />
          {dryRun && <PreviewMap id={id} />}
          <Remarks id={id} result={result} />
        </>
      )}
    </Page>
  );
}

/** A preview or an import, while it runs and afterwards. */
export default function RunPage({ params }: PageProps): ReactNode {
  const query = useGet(
    '/v1/store-imports/{id}',
    { path: { id: Number(params.id) } },
    { refetchInterval: ({ state }) => (state.data?.finishedAt === null ? POLL_MS : false) },
  );
  return (
    <Loaded query={query} wholePage>
      {(run) => <RunDetails key={run.id} run={run} />}
    </Loaded>
  );
}
