import { z } from 'zod';
import { actorBrand } from '../../core/scope.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { country, id, instant, listOf, paging, wholeList } from '../../http/fields.ts';
import { queryList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Placement, startPlacement } from './place-again.ts';
import { actorBrandQuery } from './schemas.ts';

const placement = z
  .object({
    id,
    country: z.string().nullable(),
    total: z.int(),
    done: z.int(),
    moved: z.int().describe('Stores that got a better pin'),
    failed: z.int().describe('Stores for which the street geocoder did not answer'),
    createdAt: instant,
    finishedAt: instant.nullable(),
  })
  .meta({ id: 'StorePlacement' });

const resourceOf = (row: Placement): z.infer<typeof placement> => ({
  ...row,
  createdAt: row.createdAt.toISOString(),
  finishedAt: row.finishedAt?.toISOString() ?? null,
});

const EXAMPLE: z.infer<typeof placement> = {
  id: 3,
  country: 'DE',
  total: 420,
  done: 0,
  moved: 0,
  failed: 0,
  createdAt: '2026-05-04T09:30:00.000Z',
  finishedAt: null,
};

export function placementRoutes(api: Api, { db, clock }: Platform): void {
  api.post(
    '/v1/store-placements',
    {
      schema: {
        ...securedOperation('stores.manage', 'Stores', 'placeStoresAgain', 'Look up rough and missing pins again', {
          request: { country: 'DE' },
          response: EXAMPLE,
        }),
        description: "It runs in the background, ends the brand's earlier run, and never moves an exact pin.",
        querystring: actorBrandQuery,
        body: z.strictObject({ country: country.nullish() }),
        response: { 202: placement },
      },
    },
    async ({ actor, query, body }, reply) => {
      const scope = { brandId: (await actorBrand(db, actor, query.brand)).id, country: body.country ?? null };
      return reply
        .status(202)
        .send(resourceOf(await inTransaction(db, (tx) => startPlacement(tx, actor, scope, clock()))));
    },
  );

  api.get(
    '/v1/store-placements',
    {
      schema: {
        ...securedOperation('stores.manage', 'Stores', 'listStorePlacements', 'List those runs, newest first', {
          response: wholeList([EXAMPLE]),
        }),
        querystring: actorBrandQuery.extend(paging(20, 100)),
        response: { 200: listOf(placement) },
      },
    },
    async ({ actor, query }) => {
      const brand = await actorBrand(db, actor, query.brand);
      const ofBrand = db.selectFrom('storePlacements').selectAll().where('brandId', '=', brand.id);
      const source = queryList(ofBrand, { sorts: {}, sortOrder: 'ID_DESC', id: 'id' }, (rows) => rows.map(resourceOf));
      return { list: await source.page(query.offset, query.limit), total: await source.total() };
    },
  );
}
