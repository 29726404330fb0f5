import quickselect from 'quickselect';
import type { Vocabulary } from '../vocabularies/vocabulary.ts';
import type { Match } from './entry.ts';
import { type Area, findMatches, type Search } from './find-matches.ts';
import { HALF_THE_GLOBE_KM } from './packed-entries.ts';
import type { SortOrder } from './schemas.ts';

type Compare = (a: Match, b: Match) => number;

// The id settles ties, so that pages never overlap.
const byDistance: Compare = (a, b) => a.chord - b.chord || a.entry.storeId - b.entry.storeId;

function comparator(order: SortOrder, vocabulary: Vocabulary): Compare {
  const tierRank = ({ entry }: Match): number =>
    vocabulary.TIER.get(entry.facets.tier ?? '')?.position ?? Number.MAX_SAFE_INTEGER;
  const watts = ({ entry }: Match): number => entry.facets.recentWatts;
  switch (order) {
    case 'DISTANCE':
      return byDistance;
    case 'BRAND_RANKING':
      return (a, b) => tierRank(a) - tierRank(b) || watts(b) - watts(a) || byDistance(a, b);
    case 'RELEVANCE':
      return (a, b) => b.relevance - a.relevance || byDistance(a, b);
    case 'COMPANY':
      return (a, b) =>
        a.entry.foldedName === b.entry.foldedName ? byDistance(a, b) : a.entry.foldedName < b.entry.foldedName ? -1 : 1;
  }
}

/** One page in order, without sorting what lies beyond it. It shuffles `matches`. */
export function pageOf(
  matches: Match[],
  vocabulary: Vocabulary,
  { order, offset, limit }: { order: SortOrder; offset: number; limit: number },
): Match[] {
  const compare = comparator(order, vocabulary);
  const end = offset + limit;
  if (end < matches.length) quickselect(matches, end, 0, matches.length - 1, compare);
  return matches.slice(0, end).sort(compare).slice(offset);
}

/** Widens a circle that held nothing until it holds a match. */
export function nearestBeyond(search: Search, { origin, radius, bounds }: Area): Match | undefined {
  if (!radius || bounds) return undefined;
  for (let searched = Math.max(radius, 5); searched < HALF_THE_GLOBE_KM; searched *= 4) {
    const matches = findMatches(search, { origin, radius: searched * 4 });
    if (matches.length > 0) return matches.reduce((a, b) => (byDistance(a, b) < 0 ? a : b));
  }
  return undefined;
}
