import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { addSeller, deleteSeller, findSellers, newSeller, seller, sellersQuery } from './sellers.ts';

const FORM = { firstname: 'Sam', lastname: 'Example', email: 'sam@example.com', staffNumber: '17' };
const EXAMPLE = { id: 3, partnerID: 41, name: 'Sam Example', ...FORM };

export function sellerRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/sellers',
    {
      schema: {
        ...securedOperation('consumers.write', 'Sales', 'listSellers', "List a partner's salespeople", {
          response: wholeList([EXAMPLE]),
        }),
        querystring: sellersQuery,
        response: listResponse(seller),
      },
    },
    ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'sellers', item: seller, source: findSellers(db, actor, query) }),
  );

  api.post(
    '/v1/sellers',
    {
      schema: {
        ...securedOperation(
          'consumers.write',
          'Sales',
          'createSeller',
          'Register a salesperson, who needs no account',
          {
            request: FORM,
            response: EXAMPLE,
          },
        ),
        body: newSeller,
        response: { 201: seller },
      },
    },
    async ({ actor, body }, reply) =>
      reply.status(201).send(await inTransaction(db, (tx) => addSeller(tx, actor, body, clock()))),
  );

  api.delete(
    '/v1/sellers/:id',
    {
      schema: {
        ...securedOperation(
          'consumers.write',
          'Sales',
          'deleteSeller',
          'Delete a salesperson, whose sales then name nobody',
        ),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteSeller(tx, actor, params.id, clock()))),
  );
}
