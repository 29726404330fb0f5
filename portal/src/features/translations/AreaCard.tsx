import { Button, Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { AreaProgress } from './FillDialog.tsx';

interface Props {
  progress: AreaProgress;
  onShowMissing(): void;
  /** Not given without machine translation. */
  onFill?(): void;
}

export function AreaCard({ progress: { area, total, missing }, onShowMissing, onFill }: Props): ReactNode {
  const t = useT('translations');
  const { number } = useFormat();
  const name = t(`area.${area}`);
  return (
    <Section title={name}>
      <div>
        <Progress value={100 * (1 - missing / total)} color="green" aria-label={name} mb={6} />
        <Text c="dimmed">{t('progress', { done: number(total - missing), total: number(total) })}</Text>
      </div>
      {missing > 0 && (
        <Group gap="xs">
          <Button variant="default" size="xs" onClick={onShowMissing}>
            {t('showMissing')}
          </Button>
          {onFill && (
            <Button variant="default" size="xs" onClick={onFill}>
              {t('fill')}
            </Button>
          )}
        </Group>
      )}
    </Section>
  );
}
