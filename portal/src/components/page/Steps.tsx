import { Group, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';

interface Props {
  labels: string[];
  /** An index of `labels`. */
  current: number;
}

/** Where the user is in a form of several steps. A phone names the current one only. */
export function Steps({ labels, current }: Props): ReactNode {
  const t = useT();
  return (
    <Group component="ol" aria-label={t('steps')} gap="8px 16px" m={0} p={0}>
      {labels.map((label, index) => (
        <Group component="li" key={label} gap={8} aria-current={index === current ? 'step' : undefined}>
          <ThemeIcon size={24} radius="xl" fz="xs" fw={650} variant={index === current ? 'filled' : 'default'}>
            {index < current ? <IconCheck size={14} aria-hidden /> : index + 1}
          </ThemeIcon>
          {index === current ? (
            <Text fw={600}>{label}</Text>
          ) : (
            <Text c="dimmed" visibleFrom="xs">
              {label}
            </Text>
          )}
        </Group>
      ))}
    </Group>
  );
}
