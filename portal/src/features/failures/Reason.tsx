import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { NO_VALUE } from '../../lib/format.ts';

export function Reason({ error }: { error: string | null }): ReactNode {
  return (
    <Text span display="block" size="sm" maw={440} style={{ overflowWrap: 'anywhere' }}>
      {error ?? NO_VALUE}
    </Text>
  );
}
