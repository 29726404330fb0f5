import { IconHistory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DataList } from '../../components/list/DataList.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { type Run, RunStatus, STATUS_TONES } from './runs.tsx';

export function History(): ReactNode {
  const t = useT('imports');
  const format = useFormat();
  const counts = (['created', 'updated', 'removed', 'rejected'] as const).map((count) => ({
    header: t(`count.${count}`),
    align: 'right' as const,
    cell: ({ result }: Run) => format.number(result?.[count]),
  }));
  return (
    <DataList
      path="/v1/store-imports"
      label={t('history')}
      defaultSort="ID_DESC"
      refetchInterval={5000}
      empty={{ icon: IconHistory, title: t('history.empty'), text: t('history.emptyText') }}
      rowLink={({ id }) => `/imports/${id}`}
      columns={[
        { header: t('name'), sort: 'NAME', cell: ({ name }) => name },
        { header: t('status'), cell: ({ status }) => <RunStatus status={status} /> },
        { header: t('started'), sort: 'ID', cell: ({ createdAt }) => format.dateTime(createdAt) },
        { header: t('startedBy'), cell: ({ user, source }) => user?.name ?? t(`source.${source}`) },
        ...counts,
      ]}
      filters={[
        {
          name: 'status',
          label: t('status'),
          type: 'select',
          options: Object.keys(STATUS_TONES).map((value) => ({ value, label: t(`status.${value}`) })),
        },
      ]}
    />
  );
}
