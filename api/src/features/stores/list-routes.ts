import { type Api, securedOperation } from '../../http/api.ts';
import { listOf, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import type { Platform } from '../../platform/platform.ts';
import { EXAMPLE_STORE } from './examples.ts';
import { findStores } from './find-stores.ts';
import { storeCount, storeFilter, storePin, storePinsQuery, storesQuery } from './list-schemas.ts';
import { store } from './schemas.ts';
import { countStores, findStorePins } from './survey-stores.ts';

export function storeListRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/stores',
    {
      schema: {
        ...securedOperation('stores.read', 'Stores', 'listStores', 'List stores, listed or not', {
          response: wholeList([EXAMPLE_STORE]),
        }),
        querystring: storesQuery,
        response: listResponse(store),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'stores', item: store, source: await findStores(db, actor, query, clock()) }),
  );

  api.get(
    '/v1/stores/pins',
    {
      schema: {
        ...securedOperation('stores.read', 'Stores', 'listStorePins', 'List the pins of stores, for a map', {
          response: wholeList([{ lat: 52.532, lng: 13.386, count: 1, storeID: 42 }]),
        }),
        querystring: storePinsQuery,
        response: { 200: listOf(storePin) },
      },
    },
    async ({ actor, query }) => wholeList(await findStorePins(db, actor, query, clock())),
  );

  api.get(
    '/v1/stores/counts',
    {
      schema: {
        ...securedOperation('stores.read', 'Stores', 'countStores', 'Count stores and rough pins by country', {
          response: wholeList([{ country: 'DE', total: 420, listed: 398, byPostcode: 31, byTown: 12, withoutPin: 2 }]),
        }),
        querystring: storeFilter,
        response: { 200: listOf(storeCount) },
      },
    },
    async ({ actor, query }) => wholeList(await countStores(db, actor, query, clock())),
  );
}
