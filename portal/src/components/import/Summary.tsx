import { SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { Stat } from '../page/Stat.tsx';
import type { ImportReport } from './types.ts';

/** How many rows have each outcome, and which parts of the file are not read. */
export function Summary({ report }: { report: ImportReport }): ReactNode {
  const t = useT('spreadsheet');
  const format = useFormat();
  const { created, updated, unchanged, unusedColumns = [], skippedSheets = [] } = report;
  const rejected = new Set(report.rejected.map(({ row }) => row)).size;
  const counts = Object.entries({ created, updated, unchanged, rejected }).filter(([, count]) => count !== undefined);
  return (
    <>
      <SimpleGrid cols={{ base: 2, xs: 4 }}>
        {counts.map(([outcome, count]) => (
          <Stat key={outcome} label={t(`count.${outcome}`)} value={format.number(count)} />
        ))}
      </SimpleGrid>
      {unusedColumns.length > 0 && <Text c="dimmed">{t('unusedColumns', { names: unusedColumns.join(', ') })}</Text>}
      {skippedSheets.length > 0 && <Text c="dimmed">{t('skippedSheets', { names: skippedSheets.join(', ') })}</Text>}
    </>
  );
}
