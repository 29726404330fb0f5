import type { Group } from '../saved-locators/find-group.ts';
import { groupFilters, runningDemonstrations } from '../search/filters.ts';
import { findMatches } from '../search/find-matches.ts';
import type { SearchIndex } from '../search/search-index.ts';
import type { TermKind } from '../vocabularies/vocabulary.ts';

/** What a group's listed stores have, so that the widget offers no filter that finds nothing. */
export interface Survey {
  /** The one with the most stores first. */
  countries: string[];
  codes: Record<TermKind, Set<string>>;
  hasHours: boolean;
  hasProducts: boolean;
  hasDemoDevices: boolean;
}

export function surveyListings(index: SearchIndex, group: Group, now: Date): Survey {
  const { vocabulary } = index;
  const everything = {
    listings: index.listingsOf(group.brand.id),
    vocabulary,
    filters: groupFilters(group, vocabulary, now),
    now,
  };
  const stores = findMatches(everything, {}).map(({ facets }) => facets);
  const perCountry = new Map<string, number>();
  for (const { country } of stores) perCountry.set(country, (perCountry.get(country) ?? 0) + 1);
  const hasDemoDevices = stores.some((store) => runningDemonstrations(store, now).length > 0);

  return {
    countries: [...perCountry]
      .sort(([a, countA], [b, countB]) => countB - countA || a.localeCompare(b))
      .map(([id]) => id),
    codes: {
      TIER: new Set(stores.flatMap(({ tier }) => tier ?? [])),
      CATEGORY: new Set(stores.flatMap(({ categories }) => categories)),
      SERVICE: new Set(stores.flatMap(({ services }) => services)),
    },
    hasHours: stores.some(({ hours }) => hours.times.length > 0),
    hasProducts: hasDemoDevices || stores.some(({ productIds, classIds }) => productIds.length + classIds.length > 0),
    hasDemoDevices,
  };
}
