import { Group, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';

const STEPS = ['file', 'columns', 'preview', 'import'] as const;

export function Steps({ current }: { current: (typeof STEPS)[number] }): ReactNode {
  const t = useT('imports');
  const reached = STEPS.indexOf(current);
  return (
    <Group component="ol" aria-label={t('steps')} gap="lg" m={0} p={0}>
      {STEPS.map((step, index) => (
        <Group component="li" key={step} gap={8} aria-current={step === current ? 'step' : undefined}>
          <ThemeIcon size={24} radius="xl" fz="xs" fw={650} variant={step === current ? 'filled' : 'default'}>
            {index < reached ? <IconCheck size={14} aria-hidden /> : index + 1}
          </ThemeIcon>
          {step === current ? (
            <Text fw={600}>{t(`steps.${step}`)}</Text>
          ) : (
            <Text c="dimmed" visibleFrom="xs">
              {t(`steps.${step}`)}
            </Text>
          )}
        </Group>
      ))}
    </Group>
  );
}
