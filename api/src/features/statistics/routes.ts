import { z } from 'zod';
import { getBrand } from '../../core/brands.ts';
import { type Api, NO_CONTENT, publicOperation } from '../../http/api.ts';
import { brandQuery, idParams } from '../../http/fields.ts';
import type { Platform } from '../../platform/platform.ts';
import { getListing } from '../listings/get-listing.ts';
import type { Tally } from './tally.ts';
import { eventSource, kindFrom, STORE_EVENTS } from './write-counts.ts';

export function statisticsRoutes(api: Api, { db, clock }: Platform, tally: Tally): void {
  api.post(
    '/v1/consumer/trader/:id/events',
    {
      schema: {
        ...publicOperation('Locator', 'countStoreEvent', 'Count a view, call, route or website visit, anonymously', {
          request: { kind: 'DIRECTIONS' },
        }),
        params: idParams,
        querystring: brandQuery,
        body: z.strictObject({ kind: z.enum(STORE_EVENTS), source: eventSource }),
        response: NO_CONTENT,
      },
    },
    async ({ params, query, body }, reply) => {
      const brand = await getBrand(db, query.brand);
      const { storeId } = await getListing(db, brand.id, params.id, clock());
      tally.countStoreEvent({ brandId: brand.id, storeId, kind: kindFrom(body.source, body.kind) });
      return reply.status(204).send();
    },
  );
}
