import { Progress as Bar, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { isWorking, type Upload } from './uploads.tsx';

/** How many rows have each outcome, and how far the work is. */
export function Progress({ upload }: { upload: Upload }): ReactNode {
  const t = useT('project-uploads');
  const fileText = useT('spreadsheet');
  const format = useFormat();
  const { id, status, rowCount, counts, unusedColumns, skippedSheets } = upload;
  const isPreview = status === 'CHECKING' || status === 'CHECKED';
  const [done, total] = isPreview
    ? [rowCount - counts.pending, rowCount]
    : [counts.registered, counts.registered + counts.ready];
  const headline = t(upload.stopReason ? `stopped.${upload.stopReason}` : `headline.${status}`);

  return (
    <Section>
      <Text fw={600} role="status" c={status === 'STOPPED' ? 'red' : undefined}>
        {headline}
      </Text>
      {isWorking(upload) && (
        <>
          <Bar
            size="lg"
            value={Math.max(2, Math.round((100 * done) / (total || 1)))}
            aria-label={headline}
            transitionDuration={500}
          />
          <Text c="dimmed">{t('progress', { done: format.number(done), total: format.number(total) })}</Text>
        </>
      )}
      <SimpleGrid cols={{ base: 2, xs: 4 }}>
        <Stat label={t('rows')} value={format.number(rowCount)} to={`/mass-upload/${id}`} />
        {([isPreview ? 'ready' : 'registered', 'skipped', 'rejected'] as const).map((outcome) => (
          <Stat
            key={outcome}
            label={t(`outcome.${outcome.toUpperCase()}`)}
            value={format.number(counts[outcome])}
            to={`/mass-upload/${id}`}
            search={{ outcome: outcome.toUpperCase() }}
          />
        ))}
      </SimpleGrid>
      {unusedColumns.length > 0 && (
        <Text c="dimmed">{fileText('unusedColumns', { names: unusedColumns.join(', ') })}</Text>
      )}
      {skippedSheets.length > 0 && (
        <Text c="dimmed">{fileText('skippedSheets', { names: skippedSheets.join(', ') })}</Text>
      )}
    </Section>
  );
}
