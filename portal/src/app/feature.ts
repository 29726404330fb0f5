import type { ComponentType } from 'react';
import type { Permission, Session } from './session.ts';

export type Icon = ComponentType<{ size?: number; stroke?: number; 'aria-hidden'?: boolean }>;

/** Who sees something. All that is given must hold; with nothing given, every signed-in user does. */
export interface Access {
  /** Of several, one is enough. */
  permission?: Permission | Permission[];
  audience?: 'staff' | 'partner';
  when?(session: Session): boolean;
}

export interface PageProps {
  /** The values of the `$names` in the page's path. */
  params: Record<string, string>;
}

export interface PageRoute extends Access {
  /** Under /portal, such as `/store/$id`. */
  path: string;
  load(): Promise<{ default: ComponentType<PageProps> }>;
  /** Shown without signing in, and without the menu. */
  public?: boolean;
  /** The path of the menu entry that is marked while this page is open. Default: its own. */
  parent?: string;
  /** Its record belongs to no one brand, so it stays open when the brand is switched. */
  spansBrands?: boolean;
}

export const NAVIGATION_GROUPS = [
  'main',
  'solar',
  'retail',
  'rewards',
  'company',
  'network',
  'marketing',
  'help',
  'admin',
] as const;

/** An entry is shown to those who may open its page, unless its own access narrows that. */
export interface NavigationEntry extends Access {
  path: string;
  /** A key of the feature's texts that starts with `nav.` and is unique in the portal. */
  label: `nav.${string}`;
  icon: Icon;
  group: (typeof NAVIGATION_GROUPS)[number];
  order: number;
  /** How many things wait there for the user. */
  count?(brand: string): Promise<number>;
}

export interface DashboardCard extends Access {
  load(): Promise<{ default: ComponentType }>;
  order: number;
  width: 'third' | 'half' | 'full';
}

/** What `features/<name>/routes.ts` exports as `feature`. */
export interface Feature {
  /** The feature's bundle, `locales/portal-<texts>`, which then loads alongside its pages. */
  texts?: string;
  pages?: PageRoute[];
  navigation?: NavigationEntry[];
  cards?: DashboardCard[];
}

export type FeaturePage = PageRoute & Pick<Feature, 'texts'>;

export const pagesOf = ({ pages = [], texts }: Feature): FeaturePage[] => pages.map((page) => ({ ...page, texts }));

export function allows(session: Session, { permission, audience, when }: Access): boolean {
  if (audience === 'staff' && !session.isStaff) return false;
  if (audience === 'partner' && !session.partner) return false;
  if (permission && ![permission].flat().some((needed) => session.permissions.includes(needed))) return false;
  return when?.(session) ?? true;
}
