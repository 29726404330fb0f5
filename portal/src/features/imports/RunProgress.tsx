import { Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { Run } from './runs.tsx';

const STEPS = ['READING', 'CHECKING', 'PLACING', 'SAVING'];

export function RunProgress({ run: { status, progress, dryRun } }: { run: Run }): ReactNode {
  const t = useT('imports');
  const format = useFormat();
  const label = t(`progress.${progress?.step ?? (status === 'QUEUED' ? 'QUEUED' : 'READING')}`);
  const stepsDone = progress ? STEPS.indexOf(progress.step) + progress.done / progress.total : 0;
  const percent = Math.max(2, (100 * stepsDone) / (dryRun ? STEPS.length - 1 : STEPS.length));
  return (
    <Section>
      <Text fw={600} role="status">
        {label}
      </Text>
      <Progress size="lg" value={Math.round(percent)} aria-label={label} transitionDuration={500} />
      <Text c="dimmed">
        {progress &&
          `${t('progress.rows', { done: format.number(progress.done), total: format.number(progress.total) })} `}
        {t('progress.hint')}
      </Text>
    </Section>
  );
}
