import quickselect from 'quickselect';
import type { Entry, Match } from './entry.ts';
import { type Search, visitMatches } from './find-matches.ts';
import { byDistance, type Compare } from './orders.ts';
import { type Area, HALF_THE_GLOBE_KM } from './packed-entries.ts';

/** Counts all matches and gives the first ones in order. It holds at most twice as many as it gives. */
export function firstMatches(
  search: Search,
  area: Area,
  compare: Compare,
  count: number,
): { total: number; first: Entry[] } {
  const leaders: Match[] = [];
  let bestLoser: Match | undefined;
  let seen = 0;
  function consider(match: Match): void {
    seen++;
    if (bestLoser && compare(match, bestLoser) > 0) return;
    if (leaders.push({ ...match }) <= 2 * count) return;
    quickselect(leaders, count, 0, leaders.length - 1, compare);
    bestLoser = leaders[count] as Match;
    leaders.length = count;
  }
  const horizon = compare === byDistance ? () => bestLoser?.chord ?? Infinity : undefined;
  const unseen = visitMatches(search, area, consider, horizon);
  const first = leaders.sort(compare).slice(0, count);
  return { total: seen + unseen, first: first.map(({ entry }) => entry) };
}

export const nearestWithin = (search: Search, area: Area): Entry | undefined =>
  firstMatches(search, area, byDistance, 1).first[0];

/** Widens a circle that held nothing until it holds a match. */
export function nearestBeyond(search: Search, { origin, radius, bounds }: Area): Entry | undefined {
  if (!radius || bounds) return undefined;
  for (let searched = Math.max(radius, 5); searched < HALF_THE_GLOBE_KM; searched *= 4) {
    const nearest = nearestWithin(search, { origin, radius: searched * 4 });
    if (nearest) return nearest;
  }
  return undefined;
}
