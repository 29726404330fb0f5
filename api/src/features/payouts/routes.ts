import { actorBrand } from '../../core/scope.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { brandQuery, wholeList } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { listResponse } from '../../http/lists.ts';
import type { Platform } from '../../platform/platform.ts';
import { sendMoneyList } from '../budgets/money.ts';
import { batchRoutes } from './batch-routes.ts';
import { findDueSales, summarizeDue } from './due-sales.ts';
import { EXAMPLE_DUE, EXAMPLE_PAYOUT, EXAMPLE_SUMMARY } from './examples.ts';
import { findPayouts } from './find-payouts.ts';
import { dueQuery, dueSale, dueSummary, payout, payoutsQuery, retry } from './schemas.ts';
import { retrySales } from './settle-payouts.ts';

const TAG = 'Payouts';

export function payoutRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  batchRoutes(api, platform);

  api.get(
    '/v1/payouts',
    {
      schema: {
        ...securedOperation('payouts.read', TAG, 'listPayouts', 'List payouts', {
          response: wholeList([EXAMPLE_PAYOUT]),
        }),
        querystring: payoutsQuery,
        response: listResponse(payout),
      },
    },
    async ({ actor, query }, reply) =>
      sendMoneyList(reply, query, { name: 'payouts', item: payout, source: await findPayouts(db, actor, query) }),
  );

  api.get(
    '/v1/payouts/due',
    {
      schema: {
        ...securedOperation('payouts.manage', TAG, 'listDueSales', 'List the cashbacks that wait to be paid', {
          response: wholeList([EXAMPLE_DUE]),
        }),
        querystring: dueQuery,
        response: listResponse(dueSale),
      },
    },
    async ({ actor, query }, reply) => {
      const source = findDueSales(db, (await actorBrand(db, actor, query.brand)).id, query);
      return sendMoneyList(reply, query, { name: 'due-sales', item: dueSale, source });
    },
  );

  api.get(
    '/v1/payouts/due/summary',
    {
      schema: {
        ...securedOperation('payouts.manage', TAG, 'getDueSummary', 'Sum up what is ready to be paid', {
          response: EXAMPLE_SUMMARY,
        }),
        querystring: brandQuery,
        response: { 200: dueSummary },
      },
    },
    async ({ actor, query }) => summarizeDue(db, (await actorBrand(db, actor, query.brand)).id),
  );

  api.post(
    '/v1/payouts/retries',
    {
      schema: {
        ...securedOperation('payouts.manage', TAG, 'retryPayouts', 'Let failed sales enter the next batch', {
          request: { saleIDs: [31] },
        }),
        headers: idempotencyHeaders,
        body: retry,
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      await onceOnly(platform, request, (tx) => retrySales(tx, request.actor, request.body.saleIDs, platform.clock()));
      return reply.status(204).send();
    },
  );
}
