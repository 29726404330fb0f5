import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, listOf, wholeList } from '../../http/fields.ts';
import { checkIfMatch, ifMatchHeaders, TAGGED } from '../../http/if-match.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { postcodeRoutes } from '../geocoding/postcode-routes.ts';
import { bulkStoreRoutes } from './bulk-routes.ts';
import { deleteStores } from './delete-stores.ts';
import { brandOfStore, readStore } from './describe-stores.ts';
import { EXAMPLE_LISTING, EXAMPLE_WITH_GOODS } from './examples.ts';
import { explainListings } from './explain-listings.ts';
import { storeListRoutes } from './list-routes.ts';
import { lockStore } from './lock-stores.ts';
import { placementRoutes } from './placement-routes.ts';
import { addStore, changeStore } from './save-store.ts';
import {
  actorBrandQuery,
  deletionQuery,
  newStore,
  storeBrandQuery,
  storeListing,
  storePatch,
  storeWithGoods,
} from './schemas.ts';

export function storeRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;
  storeListRoutes(api, platform);

  api.post(
    '/v1/stores',
    {
      schema: {
        ...securedOperation('stores.write', 'Stores', 'addStore', 'Add a store, which is approved at once', {
          request: {
            displayname: 'Example Solar',
            address: { street: 'Beispielweg', nr: '1', zipcode: '10115', city: 'Berlin', country: 'DE' },
          },
          response: EXAMPLE_WITH_GOODS,
        }),
        description: 'Without a pin, it is placed by its address. If that fits no single place, it is not listed.',
        querystring: actorBrandQuery,
        body: newStore,
        response: { 201: storeWithGoods },
      },
    },
    async ({ actor, query, body }, reply) => reply.status(201).send(await addStore(platform, actor, body, query.brand)),
  );

  api.get(
    '/v1/stores/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('stores.read', 'Stores', 'getStoreRecord', 'Get a store', { response: EXAMPLE_WITH_GOODS }),
        params: idParams,
        querystring: storeBrandQuery,
        response: { 200: storeWithGoods },
      },
    },
    async ({ actor, params: { id }, query }) =>
      readStore(db, actor, id, await brandOfStore(db, actor, id, query.brand), clock()),
  );

  api.patch(
    '/v1/stores/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('stores.write', 'Stores', 'changeStore', 'Change a store', {
          request: { address: { lat: 52.532, lng: 13.386 }, visible: true },
          response: EXAMPLE_WITH_GOODS,
        }),
        description: 'A changed address gets a new pin, unless it comes with an exact one. The time zone follows.',
        headers: ifMatchHeaders,
        params: idParams,
        querystring: storeBrandQuery,
        body: storePatch,
        response: { 200: storeWithGoods },
      },
    },
    ({ actor, headers, params, query, body }) =>
      changeStore(platform, actor, { id: params.id, slug: query.brand }, body, (tx) =>
        checkIfMatch(headers, () => lockStore(tx, actor, params.id)),
      ),
  );

  api.delete(
    '/v1/stores/:id',
    {
      schema: {
        ...securedOperation('stores.write', 'Stores', 'deleteStore', 'Delete a store'),
        description: 'A store with leads is refused until a parameter says what becomes of them.',
        headers: ifMatchHeaders,
        params: idParams,
        querystring: deletionQuery,
        response: NO_CONTENT,
      },
    },
    async ({ actor, headers, params, query }, reply) => {
      await inTransaction(db, async (tx) => {
        await checkIfMatch(headers, () => lockStore(tx, actor, params.id));
        await deleteStores(tx, actor, { ...query, ids: [params.id] }, clock());
      });
      return reply.status(204).send();
    },
  );

  api.get(
    '/v1/stores/:id/listings',
    {
      schema: {
        ...securedOperation(
          'stores.read',
          'Stores',
          'listStoreListings',
          "Check every listing rule for a store's brands",
          {
            response: wholeList([EXAMPLE_LISTING]),
          },
        ),
        params: idParams,
        response: { 200: listOf(storeListing) },
      },
    },
    async ({ actor, params }) => wholeList(await explainListings(db, actor, params.id, clock())),
  );

  bulkStoreRoutes(api, platform);
  placementRoutes(api, platform);
  postcodeRoutes(api, platform);
}
