import { Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTitle } from './use-title.ts';

interface Props {
  title: string;
  description?: ReactNode;
  /** For a long form. */
  wide?: boolean;
  children?: ReactNode;
}

/** The frame of a page that needs no sign-in. */
export function PublicPage({ title, description, wide, children }: Props): ReactNode {
  useTitle(title);
  return (
    <Stack w="100%" maw={wide ? 680 : 380} gap="lg">
      <Stack gap={6}>
        <Title fz={28}>{title}</Title>
        {description && <Text c="dimmed">{description}</Text>}
      </Stack>
      {children}
    </Stack>
  );
}
