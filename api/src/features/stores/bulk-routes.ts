import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { mergeApprovedStores } from '../store-merging/merge-stores.ts';
import { deleteStores } from './delete-stores.ts';
import { setHidden } from './hide-stores.ts';
import { actorBrandQuery, storeDeletion, storeIds, storeMerge } from './schemas.ts';

const HIDING = [
  { verb: 'hide', hidden: true, summary: "Take stores off one brand's locator, whatever partners and imports say" },
  { verb: 'restore', hidden: false, summary: 'Undo a hide by staff, or by a sync of the store list' },
];

/** Each of these is done for all of the stores, or for none. */
export function bulkStoreRoutes(api: Api, { db, clock }: Platform): void {
  for (const { verb, hidden, summary } of HIDING) {
    api.post(
      `/v1/stores/${verb}`,
      {
        schema: {
          ...securedOperation('stores.manage', 'Stores', `${verb}Stores`, summary, { request: { ids: [42, 44] } }),
          querystring: actorBrandQuery,
          body: storeIds,
          response: NO_CONTENT,
        },
      },
      async ({ actor, query, body }, reply) => {
        await inTransaction(db, (tx) => setHidden(tx, actor, { ...body, slug: query.brand, hidden }, clock()));
        return reply.status(204).send();
      },
    );
  }

  api.post(
    '/v1/stores/merge',
    {
      schema: {
        ...securedOperation('stores.manage', 'Stores', 'mergeStores', 'Make one store of duplicates', {
          request: { keepID: 42, ids: [44] },
        }),
        body: storeMerge,
        response: NO_CONTENT,
      },
    },
    async ({ actor, body }, reply) => {
      await inTransaction(db, (tx) => mergeApprovedStores(tx, actor, body.keepID, body.ids, clock()));
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/stores/delete',
    {
      schema: {
        ...securedOperation('stores.manage', 'Stores', 'deleteStores', 'Delete several stores', {
          request: { ids: [44, 46], moveLeadsToID: 42 },
        }),
        body: storeDeletion,
        response: NO_CONTENT,
      },
    },
    async ({ actor, body }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteStores(tx, actor, body, clock()))),
  );
}
