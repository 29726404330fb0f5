import { Badge, Box } from '@mantine/core';
import type { ReactNode } from 'react';

export const TONE_COLORS = {
  neutral: 'gray',
  info: 'blue',
  success: 'green',
  warning: 'yellow',
  danger: 'red',
} as const;
export type Tone = keyof typeof TONE_COLORS;

export const StatusBadge = ({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode => (
  <Badge
    component="span"
    color={TONE_COLORS[tone]}
    h={22}
    px={8}
    miw="max-content"
    leftSection={<Box component="span" w={6} h={6} bdrs={3} bg="currentcolor" />}
  >
    {children}
  </Badge>
);
