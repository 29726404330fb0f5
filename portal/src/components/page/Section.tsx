import { Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title?: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A white card: a part of a page or a form, or a card of the dashboard. */
export function Section({ title, description, actions, children }: Props): ReactNode {
  return (
    <Stack component="section" className="surface section">
      {title && (
        <Group justify="space-between" align="start" gap="xs">
          <Stack gap={2} flex="1 1 180px">
            <Title order={2}>{title}</Title>
            {description && (
              <Text c="dimmed" component="div">
                {description}
              </Text>
            )}
          </Stack>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
      )}
      {children}
    </Stack>
  );
}
