import type { Db } from '../../platform/database/db.ts';
import type { Group } from '../saved-locators/find-group.ts';
import type { Entry } from './entry.ts';
import { type Filter, filtersFor, goodsFilter, groupFilters } from './filters.ts';
import { areaOf, pointOf, type Search } from './find-matches.ts';
import { listedStore } from './listed-store.ts';
import { comparator, ranksByGoods } from './orders.ts';
import { firstMatches, nearestBeyond } from './rank.ts';
import type { ListedStore, SearchCriteria, SearchQuery, SearchResult } from './schemas.ts';
import type { SearchIndex } from './search-index.ts';
import { wantedGoods } from './wanted-goods.ts';

export const hasWantedGoods = async (
  db: Db,
  group: Group,
  criteria: SearchCriteria,
  now: Date,
): Promise<Filter | undefined> => goodsFilter(criteria, await wantedGoods(db, group.brand.id, criteria), now);

export function prepareSearch(
  index: SearchIndex,
  group: Group,
  criteria: SearchCriteria,
  hasGoods: Filter | undefined,
  now: Date,
): Search {
  const { vocabulary } = index;
  const filters = groupFilters(group, vocabulary, now).concat(filtersFor(criteria, hasGoods, vocabulary, now));
  return { listings: index.listingsOf(group.brand.id), vocabulary, filters, text: criteria.q, now };
}

export async function searchStores(
  db: Db,
  index: SearchIndex,
  group: Group,
  query: SearchQuery,
  now: Date,
): Promise<SearchResult> {
  const area = areaOf(query);
  const order = query.sortOrder ?? (area.origin ? 'DISTANCE' : query.q ? 'RELEVANCE' : 'COMPANY');
  const viewer = { point: pointOf(query), language: query.language, now };

  const hasGoods = await hasWantedGoods(db, group, query, now);
  const search = prepareSearch(index, group, query, ranksByGoods(order) ? undefined : hasGoods, now);
  const compare = comparator(order, search.vocabulary, hasGoods);
  const { total, first } = firstMatches(search, area, compare, query.offset + query.limit);
  const nearest = total === 0 ? nearestBeyond(search, area) : undefined;

  const present = (entry: Entry): ListedStore => listedStore(entry, search.vocabulary, viewer);
  return { total, list: first.slice(query.offset).map(present), nearest: nearest ? present(nearest) : null };
}
