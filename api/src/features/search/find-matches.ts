import { centreOf, type Point } from '../../platform/sphere.ts';
import { fold } from '../../platform/text.ts';
import type { Vocabulary } from '../vocabularies/vocabulary.ts';
import type { BrandListings } from './brand-listings.ts';
import type { Visitor } from './entry.ts';
import type { Filter } from './filters.ts';
import { textScorer } from './match-text.ts';
import type { Area, Horizon } from './packed-entries.ts';
import type { SearchCriteria } from './schemas.ts';

const DEFAULT_RADIUS_KM = 20;

export interface Search {
  listings: BrandListings;
  vocabulary: Vocabulary;
  filters: Filter[];
  text?: string;
  now: Date;
}

export const pointOf = ({ lat, lng }: Partial<Point>): Point | undefined =>
  lat === undefined || lng === undefined ? undefined : { lat, lng };

export function areaOf(criteria: SearchCriteria): Area {
  const { radius, bounds } = criteria;
  const point = pointOf(criteria);
  if (!point) return { origin: bounds && centreOf(bounds), bounds };
  return { origin: point, bounds, radius: radius ?? (bounds ? undefined : DEFAULT_RADIUS_KM) };
}

function visitPassing({ listings, filters, now }: Search, area: Area, visit: Visitor): void {
  listings.visitWithin(area, now, (match) => {
    for (const passes of filters) if (!passes(match.entry.facets)) return;
    visit(match);
  });
}

function visitWithWords(search: Search, text: string, area: Area, visit: Visitor): void {
  let isFound = false;
  for (const forgiveTypos of [false, true]) {
    const score = textScorer(text, search.vocabulary, forgiveTypos);
    visitPassing(search, area, (match) => {
      match.relevance = score(match.entry);
      if (match.relevance === 0) return;
      isFound = true;
      visit(match);
    });
    if (isFound) return;
  }
}

/**
 * Visits the matches, and returns how many it left out as beyond the horizon: none, if each needs a look.
 * Typos are forgiven only if no store there has the words as typed.
 */
export function visitMatches(search: Search, area: Area, visit: Visitor, horizon?: Horizon): number {
  const { listings, filters, text, now } = search;
  if (!text && filters.length === 0) return listings.visitWithin(area, now, visit, horizon);
  if (!text) visitPassing(search, area, visit);
  else if (fold(text)) visitWithWords(search, text, area, visit);
  return 0;
}
