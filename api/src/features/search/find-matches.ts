import { type Box, boxAround, boxHolds, centreOf, type Point, WORLD } from '../../platform/sphere.ts';
import { fold } from '../../platform/text.ts';
import type { Vocabulary } from '../vocabularies/vocabulary.ts';
import type { BrandListings } from './brand-listings.ts';
import type { Visitor } from './entry.ts';
import type { Filter } from './filters.ts';
import { textScorer } from './match-text.ts';
import type { SearchCriteria } from './schemas.ts';

const DEFAULT_RADIUS_KM = 20;

export interface Area {
  /** What nearness is measured from. */
  origin?: Point;
  radius?: number;
  bounds?: Box;
}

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

function visitArea({ listings, filters, now }: Search, area: Area, visit: Visitor): void {
  const { origin, radius, bounds } = area;
  const tests: Filter[] = radius && bounds ? [(store) => boxHolds(bounds, store), ...filters] : filters;
  const visitIfPassing: Visitor = (match) => {
    for (const passes of tests) if (!passes(match.entry.facets)) return;
    visit(match);
  };
  const box = origin && radius ? boxAround(origin, radius) : (bounds ?? WORLD);
  listings.visitWithin(box, area, now, tests.length > 0 ? visitIfPassing : visit);
}

function visitWithWords(search: Search, text: string, area: Area, visit: Visitor): void {
  let isFound = false;
  for (const forgiveTypos of [false, true]) {
    const score = textScorer(text, search.vocabulary, forgiveTypos);
    visitArea(search, area, (match) => {
      match.relevance = score(match.entry);
      if (match.relevance === 0) return;
      isFound = true;
      visit(match);
    });
    if (isFound) return;
  }
}

/** Visits every match, in no order. Typos are forgiven only if no store there has the words as typed. */
export function visitMatches(search: Search, area: Area, visit: Visitor): void {
  if (!search.text) visitArea(search, area, visit);
  else if (fold(search.text)) visitWithWords(search, search.text, area, visit);
}
