import type { CountedSearch } from '../statistics/tally.ts';
import type { TermKind } from '../vocabularies/vocabulary.ts';
import { areaOf } from './find-matches.ts';
import type { SearchCriteria } from './schemas.ts';
import type { SearchIndex } from './search-index.ts';

/** A tenth of a degree is about 11 km. */
const coarse = (degrees: number): number => Math.round(degrees * 10) / 10;

/** What is kept of a search. Typed text could name a person, so only the fact that there was some stays. */
export function summarizeSearch(
  criteria: SearchCriteria,
  { vocabulary }: SearchIndex,
  isSelection: boolean,
): Pick<CountedSearch, 'lat' | 'lng' | 'filters'> {
  const { origin, radius, bounds } = areaOf(criteria);
  const known = (kind: TermKind, codes?: string[]): string[] | undefined =>
    codes?.filter((code) => vocabulary[kind].has(code)).sort();
  return {
    lat: origin ? coarse(origin.lat) : null,
    lng: origin ? coarse(origin.lng) : null,
    filters: {
      radius: radius && Math.round(radius),
      bounds: bounds && true,
      text: criteria.q ? true : undefined,
      country: criteria.country,
      category: known('CATEGORY', criteria.category),
      service: known('SERVICE', criteria.service),
      tier: known('TIER', criteria.tier),
      openNow: criteria.openNow || undefined,
      product: criteria.product,
      productID: criteria.productID,
      classOfGoodsID: criteria.classOfGoodsID,
      demoReady: criteria.demoReady || undefined,
      campaignID: criteria.campaignID,
      // A saved locator that shows only some of the brand's stores.
      selection: isSelection || undefined,
    },
  };
}
