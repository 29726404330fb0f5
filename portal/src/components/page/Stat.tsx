import { Anchor, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  value: ReactNode;
  /** The page, and its filters, that lists what was counted. */
  to?: string;
  search?: Record<string, string>;
}

/** A large figure for a dashboard card. */
export function Stat({ label, value, to, search }: Props): ReactNode {
  const content = (
    <>
      <Text fz={28} fw={650} lh={1.2} lts="-0.02em">
        {value}
      </Text>
      <Text c="dimmed">{label}</Text>
    </>
  );
  if (!to) return <div>{content}</div>;
  return (
    <Anchor underline="hover" c="inherit" renderRoot={(props) => <Link {...props} to={to} search={search} />}>
      {content}
    </Anchor>
  );
}
