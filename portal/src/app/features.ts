import {
  allows,
  type DashboardCard,
  type Feature,
  NAVIGATION_GROUPS,
  type NavigationEntry,
  pagesOf,
} from './feature.ts';
import type { Session } from './session.ts';

const FEATURES = Object.values(
  import.meta.glob<Feature>('../features/*/routes.ts', { eager: true, import: 'feature' }),
);

export const PAGES = FEATURES.flatMap(pagesOf);

export const CARDS: DashboardCard[] = FEATURES.flatMap(({ cards = [] }) => cards).sort((a, b) => a.order - b.order);

const rank = ({ group }: NavigationEntry): number => NAVIGATION_GROUPS.indexOf(group);

export const navigationFor = (session: Session): NavigationEntry[] =>
  FEATURES.flatMap(({ navigation = [] }) => navigation)
    .filter((entry) => allows(session, entry) && allows(session, PAGES.find(({ path }) => path === entry.path) ?? {}))
    .sort((a, b) => rank(a) - rank(b) || a.order - b.order);
