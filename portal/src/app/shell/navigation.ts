import { useMatches } from '@tanstack/react-router';
import { useT } from '../../lib/texts.ts';
import type { NavigationEntry } from '../feature.ts';
import { navigationFor } from '../features.ts';
import { useSession } from '../session.ts';

export type MenuEntry = NavigationEntry & { name: string };

/** The user's menu, in order. */
export function useMenu(): MenuEntry[] {
  const t = useT('navigation');
  return navigationFor(useSession()).map((entry) => ({ ...entry, name: t(entry.label) }));
}

/** The path of the menu entry that the open page belongs to. */
export const useMenuPath = (): string | undefined =>
  useMatches({ select: (matches) => matches.at(-1)?.staticData.menuPath });
