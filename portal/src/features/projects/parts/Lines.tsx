import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Optional } from '../../../components/ActionMenu.tsx';

/** Reads like an envelope: the first line stands out. */
export function Lines({ lines }: { lines: Optional<string> }): ReactNode {
  const [first, ...others] = [...new Set(lines.filter(Boolean))];
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      <Text fw={600}>{first}</Text>
      {others.map((line) => (
        <Text key={`${line}`} c="dimmed">
          {line}
        </Text>
      ))}
    </div>
  );
}
