import { BUNDLE_NAMES } from '../../core/texts.ts';

export const AREAS = ['LOCATOR', 'PORTAL', 'DOCUMENTS'] as const;
export type Area = (typeof AREAS)[number];

/** An import's remarks are worded without a brand. */
export const EDITABLE_BUNDLES: string[] = BUNDLE_NAMES.filter((name) => name !== 'store-import');

export function areaOf(bundle: string): Area {
  if (/^(widget|pages$|dealer-page$)/.test(bundle)) return 'LOCATOR';
  return /^(portal|roles$)/.test(bundle) ? 'PORTAL' : 'DOCUMENTS';
}

export const bundlesOf = (...areas: Area[]): string[] =>
  EDITABLE_BUNDLES.filter((name) => areas.includes(areaOf(name)));

/** The menu labels of all portal bundles, so that the menu needs none of them. */
const NAVIGATION = 'portal-navigation';

/** Where the texts of the bundle with this name are, and which of them belong to it. */
export function sourcesOf(name: string): { bundles: string[]; holds(key: string): boolean } {
  if (name === NAVIGATION) return { bundles: bundlesOf('PORTAL'), holds: (key) => key.startsWith('nav.') };
  return { bundles: BUNDLE_NAMES.filter((own) => own === name), holds: () => true };
}
