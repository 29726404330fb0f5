import type { Vocabulary } from '../vocabularies/vocabulary.ts';
import type { Entry, Match } from './entry.ts';
import type { Filter } from './filters.ts';
import type { SortOrder } from './schemas.ts';

export type Compare = (a: Match, b: Match) => number;

// The id settles ties, so that pages never overlap.
export const byDistance: Compare = (a, b) => a.chord - b.chord || a.entry.storeId - b.entry.storeId;

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** Stores without the text come last. */
function byText(textOf: (entry: Entry) => string | null): Compare {
  return (a, b) => {
    const [textA, textB] = [textOf(a.entry), textOf(b.entry)];
    return (textA && textB ? collator.compare(textA, textB) : Number(!textA) - Number(!textB)) || byDistance(a, b);
  };
}

/** Under these orders, the goods that a search names rank the stores instead of filtering them. */
export const ranksByGoods = (order: SortOrder): boolean =>
  order === 'CONTAINS_PRODUCT' || order === 'BRAND_RANKING_WITH_PRODUCT';

export function comparator(order: SortOrder, vocabulary: Vocabulary, hasGoods: Filter = () => true): Compare {
  const tierRank = ({ entry }: Match): number =>
    vocabulary.TIER.get(entry.facets.tier ?? '')?.position ?? Number.MAX_SAFE_INTEGER;
  const watts = ({ entry }: Match): number => entry.facets.recentWatts;
  const byRanking: Compare = (a, b) => tierRank(a) - tierRank(b) || watts(b) - watts(a) || byDistance(a, b);
  const byGoods: Compare = (a, b) => Number(hasGoods(b.entry.facets)) - Number(hasGoods(a.entry.facets));
  switch (order) {
    case 'DISTANCE':
      return byDistance;
    case 'BRAND_RANKING':
      return byRanking;
    case 'CONTAINS_PRODUCT':
      return (a, b) => byGoods(a, b) || byDistance(a, b);
    case 'BRAND_RANKING_WITH_PRODUCT':
      return (a, b) => byGoods(a, b) || byRanking(a, b);
    case 'RELEVANCE':
      return (a, b) => b.relevance - a.relevance || byDistance(a, b);
    case 'COMPANY':
      return (a, b) =>
        a.entry.foldedName === b.entry.foldedName ? byDistance(a, b) : a.entry.foldedName < b.entry.foldedName ? -1 : 1;
    case 'STREET':
      return byText(({ facets }) => facets.street && `${facets.street} ${facets.nr ?? ''}`);
    case 'ZIPCODE':
      return byText(({ card }) => card.zipcode);
    case 'CITY':
      return byText(({ card }) => card.city);
  }
}
