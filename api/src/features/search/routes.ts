import { LRUCache } from 'lru-cache';
import { getBrand } from '../../core/brands.ts';
import { type Api, publicOperation, UNCHECKED_ANSWER } from '../../http/api.ts';
import { idParams } from '../../http/fields.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Tally } from '../statistics/tally.ts';
import { clusterPins } from './cluster-pins.ts';
import { EXAMPLE_PINS, EXAMPLE_STORE } from './examples.ts';
import { areaOf, findMatches, pointOf } from './find-matches.ts';
import { pinQuery, pins, searchQuery, searchResult, storeDetails, storeQuery } from './schemas.ts';
import type { SearchIndex } from './search-index.ts';
import { prepareSearch, searchStores } from './search-stores.ts';
import { getStoreDetails } from './store-details.ts';
import { summarizeSearch } from './summarize-search.ts';

export function searchRoutes(api: Api, { db, clock }: Platform, index: SearchIndex, tally: Tally): void {
  // Saves each search a query.
  const brandIds = new LRUCache<string, number>({
    max: 100,
    ttl: 2000,
    fetchMethod: async (slug) => (await getBrand(db, slug)).id,
  });
  const brandIdOf = (slug = ''): Promise<number> => brandIds.forceFetch(slug);

  api.get(
    '/v1/consumer/trader',
    {
      ...UNCHECKED_ANSWER,
      schema: {
        ...publicOperation('Locator', 'searchStores', 'Search listed stores by place, text and filters', {
          response: { list: [EXAMPLE_STORE], total: 1, nearest: null },
        }),
        querystring: searchQuery,
        response: { 200: searchResult },
      },
    },
    async ({ query }) => {
      const brandId = await brandIdOf(query.brand);
      const result = await searchStores(db, index, brandId, query, clock());
      if (query.offset === 0) tally.countSearch({ brandId, results: result.total, ...summarizeSearch(query, index) });
      return result;
    },
  );

  api.get(
    '/v1/consumer/trader/pins',
    {
      schema: {
        ...publicOperation('Locator', 'listPins', "Get a search's stores as clustered map pins", {
          response: EXAMPLE_PINS,
        }),
        querystring: pinQuery,
        response: { 200: pins },
      },
    },
    async ({ query }) => {
      await index.catchUp();
      const search = await prepareSearch(db, index, await brandIdOf(query.brand), query, clock());
      const entries = findMatches(search, areaOf(query)).map(({ entry }) => entry);
      return clusterPins(entries, query.zoom, query.viewport);
    },
  );

  api.get(
    '/v1/consumer/trader/:id',
    {
      schema: {
        ...publicOperation('Locator', 'getListedStore', 'Get a listed store with its demo devices', {
          response: { ...EXAMPLE_STORE, demoDevices: [] },
        }),
        params: idParams,
        querystring: storeQuery,
        response: { 200: storeDetails },
      },
    },
    async ({ params, query }) => {
      const viewer = { point: pointOf(query), language: query.language, now: clock() };
      return getStoreDetails(db, await brandIdOf(query.brand), params.id, viewer);
    },
  );
}
