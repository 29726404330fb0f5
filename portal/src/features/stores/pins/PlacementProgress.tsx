import { Alert, Progress } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { refreshQueries, useGet } from '../../../api/queries.ts';
import { useBrand } from '../../../app/session.ts';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';

const POLL_MS = 800;

/** The brand's latest run of placing stores again. */
export function PlacementProgress(): ReactNode {
  const t = useT('stores');
  const format = useFormat();
  const run = useGet(
    '/v1/store-placements',
    { query: { brand: useBrand().slug, limit: 1 } },
    { refetchInterval: ({ state }) => (state.data?.list[0]?.finishedAt === null ? POLL_MS : false) },
  ).data?.list[0];
  const finishedAt = run?.finishedAt;
  useEffect(() => {
    if (finishedAt) refreshQueries();
  }, [finishedAt]);

  if (!run) return null;
  const numbers = {
    done: format.number(run.done),
    total: format.number(run.total),
    moved: format.number(run.moved),
    failed: format.number(run.failed),
    when: format.relative(finishedAt),
  };
  return (
    <Alert color={run.failed > 0 ? 'yellow' : 'blue'} role="status">
      {t(finishedAt ? 'place.done' : 'place.running', numbers)} {run.failed > 0 && t('place.failed', numbers)}
      {!finishedAt && <Progress mt="xs" value={(100 * run.done) / Math.max(1, run.total)} aria-label={t('place')} />}
    </Alert>
  );
}
