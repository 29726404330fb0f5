import { SimpleGrid } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { download } from '../../api/download.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { DownloadMenu } from './DownloadMenu.tsx';
import type { Run } from './runs.tsx';

type Result = NonNullable<Run['result']>;

const COUNTS = ['created', 'updated', 'unchanged', 'removed', 'rejected', 'warnings'] as const;
const KIND_TONES = { REJECTED: 'danger', WARNING: 'warning', REMOVED: 'neutral' } as const;

export function Counts({ result }: { result: Result }): ReactNode {
  const t = useT('imports');
  const format = useFormat();
  return (
    <Section>
      <SimpleGrid cols={{ base: 3, md: 6 }}>
        {COUNTS.map((count) => (
          <Stat key={count} label={t(`count.${count}`)} value={format.number(result[count])} />
        ))}
      </SimpleGrid>
    </Section>
  );
}

export function Remarks({ id, result }: { id: number; result: Result }): ReactNode {
  const t = useT('imports');
  const language = useLanguage();
  if (result.rejected + result.warnings + result.removed === 0) {
    return (
      <Section>
        <EmptyState compact icon={IconCircleCheck} title={t('remarks.none')} />
      </Section>
    );
  }
  const badRows = (warnings: boolean) => (format: 'csv' | 'xlsx') =>
    download('/v1/store-imports/{id}/bad-rows', { path: { id }, query: { format, language, warnings } });
  const downloads = [
    result.rejected > 0 && { label: t('count.rejected'), save: badRows(false) },
    result.warnings > 0 && { label: t('badRows.withWarnings'), save: badRows(true) },
  ];
  return (
    <DataList
      path="/v1/store-imports/{id}/remarks"
      pathValues={{ id }}
      label={t('remarks')}
      search={false}
      exportable={false}
      defaultSort="ROW_ASC"
      tools={downloads.some(Boolean) && <DownloadMenu label={t('badRows')} downloads={downloads} />}
      columns={[
        { header: t('row'), sort: 'ROW', cell: ({ row }) => (row ? t('row.number', { row }) : t('row.none')) },
        {
          header: t('kind'),
          cell: ({ kind }) => <StatusBadge tone={KIND_TONES[kind]}>{t(`kind.${kind}`)}</StatusBadge>,
        },
        { header: t('reason'), cell: ({ reason }) => reason },
      ]}
      filters={[
        {
          name: 'kind',
          label: t('kind'),
          type: 'select',
          options: Object.keys(KIND_TONES).map((value) => ({ value, label: t(`kind.${value}`) })),
        },
      ]}
    />
  );
}
