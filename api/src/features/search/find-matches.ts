import { type Box, boxAround, boxHolds, centreOf, type Point, WORLD } from '../../platform/sphere.ts';
import { fold } from '../../platform/text.ts';
import type { Vocabulary } from '../vocabularies/vocabulary.ts';
import type { BrandListings } from './brand-listings.ts';
import type { Match } from './entry.ts';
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

function inArea({ listings, filters, now }: Search, area: Area): Match[] {
  const { origin, radius, bounds } = area;
  const near = listings.within(origin && radius ? boxAround(origin, radius) : (bounds ?? WORLD), area, now);
  const tests: Filter[] = radius && bounds ? [(store) => boxHolds(bounds, store), ...filters] : filters;
  return tests.length === 0 ? near : near.filter(({ entry }) => tests.every((passes) => passes(entry.facets)));
}

/** Every match, in no order. Typos are forgiven only if no store there has the words as typed. */
export function findMatches(search: Search, area: Area): Match[] {
  const candidates = inArea(search, area);
  if (!search.text) return candidates;
  if (!fold(search.text)) return [];

  for (const forgiveTypos of [false, true]) {
    const score = textScorer(search.text, search.vocabulary, forgiveTypos);
    const matches = candidates
      .map((match) => ({ ...match, relevance: score(match.entry) }))
      .filter(({ relevance }) => relevance > 0);
    if (matches.length > 0) return matches;
  }
  return [];
}
