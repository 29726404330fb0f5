import { ActionIcon, Text, UnstyledButton } from '@mantine/core';
import { IconChevronRight, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { StatusBadge } from '../../../components/StatusBadge.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';

interface Props {
  name: string;
  notes?: string[];
  count?: number;
  taken?: boolean;
  unverified?: boolean;
  startsOpen?: boolean;
  onRemove?(): void;
  /** The rows below it. They are rendered only while it is open. */
  children?: ReactNode;
}

export function TreeRow({
  name,
  notes = [],
  count,
  taken,
  unverified,
  startsOpen = false,
  onRemove,
  children,
}: Props): ReactNode {
  const t = useT('projects');
  const format = useFormat();
  const [open, setOpen] = useState(startsOpen);
  const label = (
    <>
      <span className="panel-name">
        <span>{name}</span>
        {taken && <StatusBadge tone="danger">{t('taken')}</StatusBadge>}
        {unverified && <StatusBadge tone="warning">{t('unverified')}</StatusBadge>}
        {notes.map((note) => (
          <small key={note}>{note}</small>
        ))}
      </span>
      {count !== undefined && (
        <Text span fw={600}>
          {format.number(count)}
        </Text>
      )}
    </>
  );
  return (
    <li>
      <div className="panel-row">
        {children ? (
          <UnstyledButton className="panel-label" aria-expanded={open} onClick={() => setOpen(!open)}>
            <IconChevronRight size={16} aria-hidden />
            {label}
          </UnstyledButton>
        ) : (
          <div className="panel-label">{label}</div>
        )}
        {onRemove && (
          <ActionIcon
            variant="subtle"
            color="gray"
            size={36}
            aria-label={t('removeNamed', { name })}
            onClick={onRemove}
          >
            <IconTrash size={17} aria-hidden />
          </ActionIcon>
        )}
      </div>
      {open && <ul>{children}</ul>}
    </li>
  );
}
