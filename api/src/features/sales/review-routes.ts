import { z } from 'zod';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { id, idParams, listOf, wholeList } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { readSale } from './describe-sales.ts';
import { SALE, SUMMARY } from './examples.ts';
import { countByStatus, findSales } from './find-sales.ts';
import { reviewSales, shipGift } from './review-sales.ts';
import { move, sale, saleStage, saleStatus, saleSummary, salesQuery, shipmentInput } from './schemas.ts';
import { statusesOf } from './statuses.ts';

const MOST_AT_ONCE = 500;
const SHIPMENT = { carrier: 'DHL', trackingNumber: '00340434161094042557', trackingUrl: null };
const queueQuery = salesQuery
  .omit({ stage: true })
  .extend({ sortOrder: salesQuery.shape.sortOrder.unwrap().default('SUBMITTED_ASC') });

export function reviewRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/sale-reviews',
    {
      schema: {
        ...securedOperation(
          'reviews.write',
          'Sales',
          'listSalesToReview',
          'List the sales that wait for a reviewer, oldest first',
          { response: wholeList([SUMMARY]) },
        ),
        description: 'Without `status`: those in review, and those whose payment or shipment failed.',
        querystring: queueQuery,
        response: listResponse(saleSummary),
      },
    },
    async ({ actor, query }, reply) => {
      const status = query.status?.length ? query.status : [...statusesOf('IN_REVIEW'), 'TRANSACTION_ERROR' as const];
      const source = await findSales(db, actor, { ...query, status });
      return sendList(reply, query, { name: 'sales-to-review', item: saleSummary, source });
    },
  );

  api.get(
    '/v1/sale-reviews/counts',
    {
      schema: {
        ...securedOperation('reviews.write', 'Sales', 'countSalesByStatus', 'Count the sales in each status', {
          response: wholeList([{ status: 'VALID', stage: 'IN_REVIEW', count: 12 }]),
        }),
        querystring: salesQuery.pick({ brand: true }),
        response: { 200: listOf(z.object({ status: saleStatus, stage: saleStage, count: z.int() })) },
      },
    },
    async ({ actor, query }) => wholeList(await countByStatus(db, actor, query.brand)),
  );

  api.post(
    '/v1/sales/:id/moves',
    {
      schema: {
        ...securedOperation('reviews.write', 'Sales', 'moveSale', 'Approve, decline, ask for data, or claw back', {
          request: { status: 'DATA_INCOMPLETE', reason: 'The invoice is cut off.' },
          response: {
            ...SALE,
            stage: 'ACTION_NEEDED',
            status: 'DATA_INCOMPLETE',
            statusReason: 'The invoice is cut off.',
          },
        }),
        headers: idempotencyHeaders,
        params: idParams,
        body: move,
        response: { 200: sale },
      },
    },
    (request) =>
      onceOnly(platform, request, async (tx) => {
        const { actor, params, body } = request;
        await reviewSales(tx, actor, [params.id], body, clock());
        return readSale(tx, actor, params.id, clock());
      }),
  );

  api.post(
    '/v1/sales/moves',
    {
      schema: {
        ...securedOperation('reviews.write', 'Sales', 'moveSales', 'Move many sales, all or none', {
          request: { ids: [310, 311], status: 'READY_TO_PROCESS' },
        }),
        headers: idempotencyHeaders,
        body: move.extend({ ids: z.array(id).min(1).max(MOST_AT_ONCE) }),
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      const { actor, body } = request;
      await onceOnly(platform, request, (tx) => reviewSales(tx, actor, body.ids, body, clock()));
      return reply.status(204).send();
    },
  );

  api.put(
    '/v1/sales/:id/shipment',
    {
      schema: {
        ...securedOperation('reviews.write', 'Sales', 'shipGift', "Note a gift's shipment, which completes the sale", {
          request: SHIPMENT,
          response: {
            ...SALE,
            reward: 'GIFT',
            stage: 'COMPLETED',
            status: 'TRANSACTION_FINISHED',
            shipment: { ...SHIPMENT, shippedAt: SALE.updatedAt },
          },
        }),
        params: idParams,
        body: shipmentInput,
        response: { 200: sale },
      },
    },
    ({ actor, params, body }) =>
      inTransaction(db, async (tx) => {
        await shipGift(tx, actor, params.id, body, clock());
        return readSale(tx, actor, params.id, clock());
      }),
  );
}
