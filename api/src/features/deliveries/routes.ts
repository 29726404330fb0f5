import { z } from 'zod';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { DELIVERY, PANEL } from './examples.ts';
import { findDeliveries, readDelivery } from './find-deliveries.ts';
import { importRoutes } from './import-routes.ts';
import { removePanels } from './remove-panels.ts';
import { deliveriesQuery, delivery, panelRemoval } from './schemas.ts';
import { searchRoutes } from './search-routes.ts';

export function deliveryRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;
  importRoutes(api, platform);
  searchRoutes(api, platform);

  api.get(
    '/v1/solar/deliveries',
    {
      schema: {
        ...securedOperation('deliveries.write', 'Deliveries', 'listDeliveries', 'List deliveries', {
          response: wholeList([DELIVERY]),
        }),
        querystring: deliveriesQuery,
        response: listResponse(delivery),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findDeliveries(db, actor, query);
      return sendList(reply, query, { name: 'deliveries', item: delivery, source });
    },
  );

  api.get(
    '/v1/solar/deliveries/:id',
    {
      schema: {
        ...securedOperation('deliveries.write', 'Deliveries', 'getDelivery', 'Get a delivery', {
          response: DELIVERY,
        }),
        params: idParams,
        response: { 200: delivery },
      },
    },
    ({ actor, params }) => readDelivery(db, actor, params.id),
  );

  api.delete(
    '/v1/solar/deliveries/:id',
    {
      schema: {
        ...securedOperation('deliveries.write', 'Deliveries', 'deleteDelivery', 'Delete one that no project uses'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await inTransaction(db, (tx) => removePanels(tx, actor, params.id, undefined, clock()));
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/solar/deliveries/:id/remove-panels',
    {
      schema: {
        ...securedOperation('deliveries.write', 'Deliveries', 'removeDeliveredPanels', 'Remove unused panels from it', {
          request: { serialNumbers: [PANEL.serialNumber] },
          response: { removed: 1 },
        }),
        params: idParams,
        body: panelRemoval,
        response: { 200: z.object({ removed: z.int() }) },
      },
    },
    async ({ actor, params, body }) => ({
      removed: await inTransaction(db, (tx) => removePanels(tx, actor, params.id, body.serialNumbers, clock())),
    }),
  );
}
