import { Code, Group } from '@mantine/core';
import type { ReactNode } from 'react';

/** Scopes or event types as programs spell them; past `most`, only their number. */
export const Codes = ({ codes, most = codes.length }: { codes: string[]; most?: number }): ReactNode => (
  <Group gap={4}>
    {codes.slice(0, most).map((code) => (
      <Code key={code}>{code}</Code>
    ))}
    {codes.length > most && <Code>+{codes.length - most}</Code>}
  </Group>
);
