import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';

/** A wide column and a narrow one, which follows it on a small screen. */
export const Columns = ({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactNode => (
  <div className="columns">
    <Stack gap="lg">{children}</Stack>
    <Stack gap="lg">{aside}</Stack>
  </div>
);
