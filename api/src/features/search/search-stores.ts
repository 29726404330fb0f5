import type { Db } from '../../platform/database/db.ts';
import type { Group } from '../saved-locators/find-group.ts';
import type { Match } from './entry.ts';
import { filtersFor, groupFilters } from './filters.ts';
import { areaOf, findMatches, pointOf, type Search } from './find-matches.ts';
import { listedStore } from './listed-store.ts';
import { nearestBeyond, pageOf } from './rank.ts';
import type { ListedStore, SearchCriteria, SearchQuery, SearchResult } from './schemas.ts';
import type { SearchIndex } from './search-index.ts';
import { wantedGoods } from './wanted-goods.ts';

export async function prepareSearch(
  db: Db,
  index: SearchIndex,
  group: Group,
  criteria: SearchCriteria,
  now: Date,
): Promise<Search> {
  const brandId = group.brand.id;
  const goods = await wantedGoods(db, brandId, criteria);
  const { vocabulary } = index;
  const filters = groupFilters(group, vocabulary, now).concat(filtersFor(criteria, goods, vocabulary, now));
  return { listings: index.listingsOf(brandId), vocabulary, filters, text: criteria.q, now };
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

  const search = await prepareSearch(db, index, group, query, now);
  const matches = findMatches(search, area);
  const page = pageOf(matches, search.vocabulary, { order, offset: query.offset, limit: query.limit });
  const nearest = matches.length === 0 ? nearestBeyond(search, area) : undefined;

  const present = ({ entry }: Match): ListedStore => listedStore(entry, search.vocabulary, viewer);
  return { total: matches.length, list: page.map(present), nearest: nearest ? present(nearest) : null };
}
