import { type Api, publicOperation, SHARED_BRIEFLY, UNCHECKED_ANSWER } from '../../http/api.ts';
import { idParams } from '../../http/fields.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound } from '../../platform/problem.ts';
import { getListing } from '../listings/get-listing.ts';
import { currentGroups } from '../saved-locators/current-groups.ts';
import { isPreview } from '../saved-locators/find-group.ts';
import type { Tally } from '../statistics/tally.ts';
import { clusterPins } from './cluster-pins.ts';
import { EXAMPLE_PINS, EXAMPLE_STORE } from './examples.ts';
import { groupFilters } from './filters.ts';
import { areaOf, pointOf } from './find-matches.ts';
import { pinQuery, pins, searchQuery, searchResult, storeDetails, storeQuery } from './schemas.ts';
import type { SearchIndex } from './search-index.ts';
import { hasWantedGoods, prepareSearch, searchStores } from './search-stores.ts';
import { getStoreDetails } from './store-details.ts';
import { summarizeSearch } from './summarize-search.ts';

export function searchRoutes(api: Api, { db, clock }: Platform, index: SearchIndex, tally: Tally): void {
  const groupOf = currentGroups(db, clock, index);

  api.get(
    '/v1/consumer/trader',
    {
      ...UNCHECKED_ANSWER,
      config: SHARED_BRIEFLY,
      schema: {
        ...publicOperation('Locator', 'searchStores', 'Search listed stores by place, text and filters', {
          response: { list: [EXAMPLE_STORE], total: 1, nearest: null },
        }),
        querystring: searchQuery,
        response: { 200: searchResult },
      },
    },
    async ({ query }) => {
      const group = await groupOf(query);
      const result = await searchStores(db, index, group, query, clock());
      // The filters dialog asks for totals alone while the visitor chooses.
      if (query.offset === 0 && query.limit > 0 && !isPreview(query.config)) {
        const isSelection = groupFilters(group, index.vocabulary, clock()).length > 0;
        const summary = summarizeSearch(query, index, isSelection);
        tally.countSearch({ brandId: group.brand.id, results: result.total, ...summary });
      }
      return result;
    },
  );

  api.get(
    '/v1/consumer/trader/pins',
    {
      config: SHARED_BRIEFLY,
      schema: {
        ...publicOperation('Locator', 'listPins', "Get a search's stores as clustered map pins", {
          response: EXAMPLE_PINS,
        }),
        querystring: pinQuery,
        response: { 200: pins },
      },
    },
    async ({ query }) => {
      const [group, now] = [await groupOf(query), clock()];
      const search = prepareSearch(index, group, query, await hasWantedGoods(db, group, query, now), now);
      return clusterPins(search, areaOf(query), query.zoom, query.viewport);
    },
  );

  api.get(
    '/v1/consumer/trader/:id',
    {
      config: SHARED_BRIEFLY,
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
      const group = await groupOf(query);
      if (group.selection) {
        const { facets } = await getListing(db, group.brand.id, params.id, viewer.now);
        if (!groupFilters(group, index.vocabulary, viewer.now).every((passes) => passes(facets)))
          throw notFound('store');
      }
      return getStoreDetails(db, group.brand.id, params.id, viewer);
    },
  );
}
