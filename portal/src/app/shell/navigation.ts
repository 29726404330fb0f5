import { useMatches } from '@tanstack/react-router';
import { useLanguage } from '../../lib/texts.ts';
import type { NavigationEntry } from '../feature.ts';
import { navigationFor } from '../features.ts';
import { useSession } from '../session.ts';

/** Collected from the features' bundles by the build. */
declare const NAVIGATION_TEXTS: Record<string, Record<string, string>>;
const TEXTS = NAVIGATION_TEXTS;

export type MenuEntry = NavigationEntry & { name: string };

/** The user's menu, in order. */
export function useMenu(): MenuEntry[] {
  const texts = TEXTS[useLanguage()];
  return navigationFor(useSession()).map((entry) => ({ ...entry, name: texts?.[entry.label] ?? entry.label }));
}

/** The path of the menu entry that the open page belongs to. */
export const useMenuPath = (): string | undefined =>
  useMatches({ select: (matches) => matches.at(-1)?.staticData.menuPath });
