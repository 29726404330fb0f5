import { ActionIcon, Button, type ButtonProps, Menu, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconArrowsSort, IconCheck, IconDownload, IconSearch } from '@tabler/icons-react';
import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Icon } from '../../app/feature.ts';
import { useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { usePhone } from '../../lib/use-phone.ts';
import type { Column } from './types.ts';
import type { ListState } from './use-list-state.ts';

type ToolProps = { icon: Icon; label: string } & Pick<ButtonProps, 'loading' | 'disabled'> &
  Omit<ComponentProps<'button'>, 'color'>;

/** On a phone, only its icon shows. */
export function ToolButton({ icon: ToolIcon, label, ...button }: ToolProps): ReactNode {
  return usePhone() ? (
    <ActionIcon variant="default" size={36} {...button} aria-label={label}>
      <ToolIcon size={18} aria-hidden />
    </ActionIcon>
  ) : (
    <Button variant="default" leftSection={<ToolIcon size={16} aria-hidden />} {...button}>
      {label}
    </Button>
  );
}

export function SearchBox({ state, placeholder }: { state: ListState; placeholder: string }): ReactNode {
  const t = useT();
  const q = state.criteria.q ?? '';
  const [typed, setTyped] = useState(q);
  const input = useRef<HTMLInputElement>(null);
  const search = useDebouncedCallback((text: string) => state.change({ q: text.trim() }), 250);

  // The address may change by other means, but it must not overtake someone who is typing.
  useEffect(() => {
    if (document.activeElement !== input.current) setTyped(q);
  }, [q]);

  return (
    <TextInput
      ref={input}
      type="search"
      className="list-search"
      aria-label={t('search')}
      placeholder={placeholder}
      maxLength={100}
      leftSection={<IconSearch size={16} aria-hidden />}
      value={typed}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        search(value);
      }}
    />
  );
}

interface SortProps {
  columns: Pick<Column<unknown>, 'header' | 'sort'>[];
  extra?: { value: string; label: string }[];
  state: ListState;
}

export function SortMenu({ columns, extra = [], state }: SortProps): ReactNode {
  const t = useT();
  const byColumn = columns.flatMap(({ header, sort }) =>
    sort
      ? ['ASC', 'DESC'].map((way) => ({ value: `${sort}_${way}`, label: t(`list.sort${way}`, { column: header }) }))
      : [],
  );
  const orders = [...extra, ...byColumn];
  if (orders.length === 0) return null;
  return (
    <Menu>
      <Menu.Target>
        <ToolButton icon={IconArrowsSort} label={t('list.sort')} />
      </Menu.Target>
      <Menu.Dropdown>
        {orders.map(({ value, label }) => (
          <Menu.Item
            key={value}
            aria-current={value === state.sortOrder}
            rightSection={value === state.sortOrder && <IconCheck size={16} aria-hidden />}
            onClick={() => state.change({ sortOrder: value })}
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

export function ExportMenu({
  disabled,
  onExport,
}: {
  disabled: boolean;
  onExport(format: string): Promise<void>;
}): ReactNode {
  const t = useT();
  const [exporting, setExporting] = useState(false);

  async function exportAs(format: string): Promise<void> {
    setExporting(true);
    await onExport(format).catch(toast.failure);
    setExporting(false);
  }

  return (
    <Menu>
      <Menu.Target>
        <ToolButton icon={IconDownload} label={t('list.export')} disabled={disabled} loading={exporting} />
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => exportAs('xlsx')}>Excel (XLSX)</Menu.Item>
        <Menu.Item onClick={() => exportAs('csv')}>CSV</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
