import { Group, Stack, Text, Title } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTitle } from './use-title.ts';

interface Props {
  /** The heading, and the title of the browser's tab. */
  title: string;
  description?: ReactNode;
  /** Shown beside the title. */
  badges?: ReactNode;
  /** Buttons, with the main one last. */
  actions?: ReactNode;
  back?: { to: string; label: string };
  /** For a page that is a single form. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, description, badges, actions, back, narrow, children }: Props): ReactNode {
  useTitle(title);
  return (
    <Stack gap="lg" maw={narrow ? 820 : undefined}>
      <div>
        {back && (
          <Link to={back.to} className="back-link" activeOptions={{ exact: true }}>
            <IconArrowLeft size={16} aria-hidden />
            {back.label}
          </Link>
        )}
        <div className="page-header">
          <Stack gap={4} flex="1 1 260px">
            <Group gap="xs">
              <Title>{title}</Title>
              {badges}
            </Group>
            {description && (
              <Text c="dimmed" component="div" maw="46rem">
                {description}
              </Text>
            )}
          </Stack>
          {actions && <Group gap="xs">{actions}</Group>}
        </div>
      </div>
      {children}
    </Stack>
  );
}
