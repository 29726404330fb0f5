import { type Box, boxAround, boxHolds, centreOf, EARTH_RADIUS_KM, type Point, WORLD } from '../../platform/sphere.ts';
import { fold } from '../../platform/text.ts';
import type { Vocabulary } from '../vocabularies/vocabulary.ts';
import { type BrandListings, type Entry, vectorOf } from './brand-listings.ts';
import type { Filter } from './filters.ts';
import { textScorer } from './match-text.ts';
import type { SearchCriteria } from './schemas.ts';

const DEFAULT_RADIUS_KM = 20;
export const HALF_THE_GLOBE_KM = Math.PI * EARTH_RADIUS_KM;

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

export interface Match {
  entry: Entry;
  /** The square of the straight line from the origin, through the unit sphere. */
  chord: number;
  relevance: number;
}

export const pointOf = ({ lat, lng }: Partial<Point>): Point | undefined =>
  lat === undefined || lng === undefined ? undefined : { lat, lng };

export function areaOf(criteria: SearchCriteria): Area {
  const { radius, bounds } = criteria;
  const point = pointOf(criteria);
  if (!point) return { origin: bounds && centreOf(bounds), bounds };
  return { origin: point, bounds, radius: radius ?? (bounds ? undefined : DEFAULT_RADIUS_KM) };
}

function inArea({ listings, filters, now }: Search, { origin, radius, bounds }: Area): Match[] {
  const box = origin && radius ? boxAround(origin, radius) : (bounds ?? WORLD);
  const longestChord = radius && radius < HALF_THE_GLOBE_KM ? (2 * Math.sin(radius / EARTH_RADIUS_KM / 2)) ** 2 : 5;
  const from = origin && vectorOf(origin);
  const instant = now.getTime();

  const matches: Match[] = [];
  for (const entry of listings.within(box)) {
    const chord = from ? (entry.x - from.x) ** 2 + (entry.y - from.y) ** 2 + (entry.z - from.z) ** 2 : 0;
    if (chord > longestChord || (entry.listedUntil !== null && entry.listedUntil <= instant)) continue;
    if (bounds && !boxHolds(bounds, entry.facets)) continue;
    if (filters.every((passes) => passes(entry.facets))) matches.push({ entry, chord, relevance: 0 });
  }
  return matches;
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
