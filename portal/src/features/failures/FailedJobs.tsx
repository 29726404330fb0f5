import { Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { Reason } from './Reason.tsx';
import { useRemedies } from './use-remedies.tsx';

type Job = Schemas['FailedJob'];

const named = ({ name, payload }: Job): ReactNode => (
  <span>
    {name}
    <Text span display="block" size="xs" c="dimmed" fw={400}>
      {Object.entries(payload)
        .map(([key, value]) => `${key} ${JSON.stringify(value)}`)
        .join(' · ')}
    </Text>
  </span>
);

export function FailedJobs(): ReactNode {
  const t = useT('failures');
  const format = useFormat();
  const remedies = useRemedies({
    retry: (id) => api.post('/v1/failed-jobs/{id}/retry', { path: { id } }),
    retryAll: () => api.post('/v1/failed-jobs/retry', {}),
    discard: (id) => api.delete('/v1/failed-jobs/{id}', { path: { id } }),
    warning: t('jobs.warning'),
  });
  const nextAttempt = ({ nextAttemptAt }: Job): ReactNode =>
    nextAttemptAt ? format.dateTime(nextAttemptAt) : <StatusBadge tone="danger">{t('givenUp')}</StatusBadge>;
  return (
    <DataList
      {...remedies}
      path="/v1/failed-jobs"
      label={t('jobs')}
      defaultSort="CREATED_DESC"
      refetchInterval={10_000}
      empty={{ icon: IconCircleCheck, title: t('jobs.empty'), text: t('jobs.emptyHint') }}
      columns={[
        { header: t('job'), sort: 'NAME', cell: named },
        { header: t('reason'), cell: ({ error }) => <Reason error={error} /> },
        { header: t('attempts'), align: 'right', hideOnPhone: true, cell: ({ attempts }) => attempts },
        { header: t('nextAttempt'), cell: nextAttempt },
        { header: t('since'), sort: 'CREATED', cell: ({ createdAt }) => format.dateTime(createdAt) },
      ]}
    />
  );
}
