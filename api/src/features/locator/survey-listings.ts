import type { Group } from '../saved-locators/find-group.ts';
import { groupFilters, runningDemonstrations } from '../search/filters.ts';
import { visitMatches } from '../search/find-matches.ts';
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
  const perCountry = new Map<string, number>();
  const codes: Survey['codes'] = { TIER: new Set(), CATEGORY: new Set(), SERVICE: new Set() };
  const found = { hasHours: false, hasProducts: false, hasDemoDevices: false };
  visitMatches(everything, {}, ({ entry: { facets } }) => {
    perCountry.set(facets.country, (perCountry.get(facets.country) ?? 0) + 1);
    if (facets.tier) codes.TIER.add(facets.tier);
    for (const code of facets.categories) codes.CATEGORY.add(code);
    for (const code of facets.services) codes.SERVICE.add(code);
    found.hasHours ||= facets.hours.times.length > 0;
    found.hasDemoDevices ||= runningDemonstrations(facets, now).length > 0;
    found.hasProducts ||= found.hasDemoDevices || facets.productIds.length + facets.classIds.length > 0;
  });
  const fullestFirst = [...perCountry].sort(([a, countA], [b, countB]) => countB - countA || a.localeCompare(b));
  return { countries: fullestFirst.map(([id]) => id), codes, ...found };
}
