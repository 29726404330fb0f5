import './link-list.css';
import { Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';

export interface LinkItem {
  to: string;
  title: string;
  /** Beside the title, such as an age. */
  note?: ReactNode;
  text?: ReactNode;
}

/** A few records on a dashboard card, each with a link to its page. */
export const LinkList = ({ items }: { items: LinkItem[] }): ReactNode => (
  <ul className="link-list">
    {items.map(({ to, title, note, text }) => (
      <li key={to}>
        <Link to={to}>
          <Text fw={550} truncate>
            {title}
          </Text>
          <Text c="dimmed" fz={13}>
            {note}
          </Text>
          <Text c="dimmed" truncate>
            {text}
          </Text>
        </Link>
      </li>
    ))}
  </ul>
);
