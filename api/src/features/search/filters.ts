import type { Demonstration, Facets } from '../listings/tables.ts';
import { isOpen } from '../opening-hours/is-open.ts';
import type { Group } from '../saved-locators/find-group.ts';
import { type Vocabulary, withParents } from '../vocabularies/vocabulary.ts';
import type { SearchCriteria } from './schemas.ts';
import type { WantedGoods } from './wanted-goods.ts';

export type Filter = (store: Facets) => boolean;

export function runningDemonstrations({ demonstrations }: Facets, now: Date): Demonstration[] {
  const instant = now.getTime();
  return demonstrations.filter(({ from, until }) => from <= instant && (until === null || instant < until));
}

export function goodsFilter(criteria: SearchCriteria, goods: WantedGoods | undefined, now: Date): Filter | undefined {
  const { demoReady, campaignID } = criteria;
  const demonstrates: Filter = (store) =>
    runningDemonstrations(store, now).some(
      ({ productId, campaignId }) =>
        (!goods || goods.productIds.has(productId)) && (!campaignID || campaignId === campaignID),
    );
  if (demoReady || campaignID) return demonstrates;
  if (!goods) return undefined;
  return (store) =>
    store.productIds.some((id) => goods.productIds.has(id)) ||
    store.classIds.some((id) => goods.classIds.has(id)) ||
    demonstrates(store);
}

/** The tests that a store must pass, apart from place and text. */
export function filtersFor(
  criteria: SearchCriteria,
  hasGoods: Filter | undefined,
  vocabulary: Vocabulary,
  now: Date,
): Filter[] {
  const { country, category = [], service = [], tier = [], openNow } = criteria;
  const filters: Filter[] = [];
  if (country) filters.push((store) => store.country === country);
  if (tier.length > 0) filters.push((store) => store.tier !== null && tier.includes(store.tier));
  if (service.length > 0) filters.push((store) => service.every((code) => store.services.includes(code)));
  if (category.length > 0) {
    const isWanted = (code: string): boolean => withParents(vocabulary, code).some((own) => category.includes(own));
    const wanted = new Set([...vocabulary.CATEGORY.keys()].filter(isWanted));
    filters.push((store) => store.categories.some((code) => wanted.has(code)));
  }
  if (hasGoods) filters.push(hasGoods);
  if (openNow) filters.push((store) => isOpen(store.hours, store.timeZone, now) === true);
  return filters;
}

/** The tests of a saved locator. A visitor's own filters come on top, so they can only narrow them. */
export function groupFilters({ selection, goods }: Group, vocabulary: Vocabulary, now: Date): Filter[] {
  if (!selection) return [];
  const { partnerId, choices } = selection;
  const { countries, categories: category, services: service, tiers: tier, demoReady } = choices;
  const filters: Filter[] = [];
  if (partnerId !== null) filters.push((store) => store.partnerId === partnerId);
  if (countries.length > 0) filters.push((store) => countries.includes(store.country));
  return [
    ...filters,
    ...filtersFor({ category, service, tier }, goodsFilter({ demoReady }, goods, now), vocabulary, now),
  ];
}
