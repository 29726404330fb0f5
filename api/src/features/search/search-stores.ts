import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import type { Card } from '../listings/tables.ts';
import { filtersFor } from './filters.ts';
import { areaOf, findMatches, type Match, pointOf, type Search } from './find-matches.ts';
import { listedStore } from './listed-store.ts';
import { nearestBeyond, pageOf } from './rank.ts';
import type { ListedStore, SearchCriteria, SearchQuery, SearchResult } from './schemas.ts';
import type { SearchIndex } from './search-index.ts';
import { wantedGoods } from './wanted-goods.ts';

export async function prepareSearch(
  db: Db,
  index: SearchIndex,
  brandId: number,
  criteria: SearchCriteria,
  now: Date,
): Promise<Search> {
  const goods = await wantedGoods(db, brandId, criteria);
  const { vocabulary } = index;
  const filters = filtersFor(criteria, goods, vocabulary, now);
  return { listings: index.listingsOf(brandId), vocabulary, filters, text: criteria.q, now };
}

interface Cards {
  revision: number;
  cards: Record<number, Card | null> | null;
}

/** The revision comes along, so a search learns of changes without a query of its own. */
async function readCards(db: Db, brandId: number, matches: Match[]): Promise<Cards> {
  const storeIds = matches.map(({ entry }) => entry.storeId);
  const { rows } = await sql<Cards>`
    select (select revision from listing_revision) as revision, json_object_agg(store_id, card) as cards
    from listings where store_id = any(${storeIds}::int[]) and brand_id = ${brandId}`.execute(db);
  return rows[0] as Cards;
}

/** A search sees every change that was committed before it began. */
export async function searchStores(
  db: Db,
  index: SearchIndex,
  brandId: number,
  query: SearchQuery,
  now: Date,
): Promise<SearchResult> {
  const area = areaOf(query);
  const order = query.sortOrder ?? (area.origin ? 'DISTANCE' : query.q ? 'RELEVANCE' : 'COMPANY');
  const viewer = { point: pointOf(query), language: query.language, now };

  async function attempt(): Promise<{ result: SearchResult; isStale: boolean }> {
    const revisionSearched = index.revision;
    const search = await prepareSearch(db, index, brandId, query, now);
    const matches = findMatches(search, area);
    const page = pageOf(matches, search.vocabulary, { order, offset: query.offset, limit: query.limit });
    const nearest = matches.length === 0 ? nearestBeyond(search, area) : undefined;

    const { revision, cards } = await readCards(db, brandId, nearest ? [nearest] : page);
    function present({ entry: { storeId, facets } }: Match): ListedStore[] {
      const card = cards?.[storeId];
      return card ? [listedStore({ storeId, facets, card }, search.vocabulary, viewer)] : [];
    }
    return {
      result: { total: matches.length, list: page.flatMap(present), nearest: (nearest && present(nearest)[0]) ?? null },
      isStale: revision > revisionSearched,
    };
  }

  const { result, isStale } = await attempt();
  if (!isStale) return result;
  await index.catchUp();
  return (await attempt()).result;
}
