import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { type ReactNode, useRef } from 'react';
import type { Icon } from '../app/feature.ts';
import { useT } from '../lib/texts.ts';

export interface MenuAction {
  label: string;
  icon?: Icon;
  danger?: boolean;
  run(): unknown;
}

/** What is false is left out, so that an entry can be written `can('…') && { … }`. */
export type Optional<Item> = (Item | false | null | undefined)[];
export const present = <Item,>(items: Optional<Item> = []): Item[] =>
  items.filter((item): item is Item => Boolean(item));

interface Props {
  actions: Optional<MenuAction>;
  /** For a page's header. */
  bordered?: boolean;
}

export function ActionMenu({ actions, bordered }: Props): ReactNode {
  const t = useT();
  const button = useRef<HTMLButtonElement>(null);
  if (present(actions).length === 0) return null;
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon
          ref={button}
          variant={bordered ? 'default' : 'subtle'}
          color="gray"
          size={bordered ? 36 : 32}
          aria-label={t('actions')}
        >
          <IconDots size={18} aria-hidden />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown miw={180}>
        {present(actions).map(({ label, icon: ItemIcon, danger, run }) => (
          <Menu.Item
            key={label}
            color={danger ? 'red' : undefined}
            leftSection={ItemIcon && <ItemIcon size={16} aria-hidden />}
            onClick={() => {
              // A dialog gives the focus back to where it was, and the menu will be gone by then.
              button.current?.focus();
              run();
            }}
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
