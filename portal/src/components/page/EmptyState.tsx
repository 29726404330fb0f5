import { Box, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Icon } from '../../app/feature.ts';

export interface EmptyStateProps {
  icon: Icon;
  title: string;
  text?: ReactNode;
  action?: ReactNode;
  /** For a card. */
  compact?: boolean;
  /** Makes the title the page's heading. */
  wholePage?: boolean;
}

export function EmptyState({ icon: StateIcon, title, text, action, compact, wholePage }: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state" data-compact={compact || undefined}>
      <span className="empty-state-icon">
        <StateIcon size={26} stroke={1.6} aria-hidden />
      </span>
      {wholePage ? (
        <Title>{title}</Title>
      ) : (
        <Text fw={600} size="md">
          {title}
        </Text>
      )}
      {text && <Text c="dimmed">{text}</Text>}
      {action && <Box mt="sm">{action}</Box>}
    </div>
  );
}
