import { z } from 'zod';
import { actorBrand } from '../../core/scope.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { brandQuery, idParams, wholeList } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { listResponse } from '../../http/lists.ts';
import { fileResponse, sendFile } from '../../http/uploads.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { sendMoneyList } from '../budgets/money.ts';
import { batchFile } from './batch-file.ts';
import { createBatch } from './create-batch.ts';
import { EXAMPLE_BATCH, EXAMPLE_PAYER } from './examples.ts';
import { findBatches, readBatch } from './find-payouts.ts';
import { batch, batchesQuery, newBatch, outcome } from './schemas.ts';
import { cancelBatch, settlePayouts } from './settle-payouts.ts';

const TAG = 'Payouts';
const MEDIA_TYPES = { xml: 'application/xml', csv: 'text/csv' };

export function batchRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/payout-batches',
    {
      schema: {
        ...securedOperation('payouts.manage', TAG, 'listPayoutBatches', 'List batches', {
          response: wholeList([EXAMPLE_BATCH]),
        }),
        querystring: batchesQuery,
        response: listResponse(batch),
      },
    },
    async ({ actor, query }, reply) => {
      const source = findBatches(db, actor, (await actorBrand(db, actor, query.brand)).id, query.sortOrder);
      return sendMoneyList(reply, query, { name: 'payout-batches', item: batch, source });
    },
  );

  api.post(
    '/v1/payout-batches',
    {
      schema: {
        ...securedOperation('payouts.manage', TAG, 'createPayoutBatch', 'Put the sales that are ready into a batch', {
          request: { currency: 'EUR', payer: EXAMPLE_PAYER },
          response: EXAMPLE_BATCH,
        }),
        headers: idempotencyHeaders,
        querystring: brandQuery,
        body: newBatch,
        response: { 201: batch },
      },
    },
    async (request, reply) => {
      const { actor, query, body } = request;
      const brand = await actorBrand(db, actor, query.brand);
      const created = await onceOnly(platform, request, async (tx) =>
        readBatch(tx, actor, await createBatch(tx, actor, brand, body, clock())),
      );
      return reply.status(201).send(created);
    },
  );

  api.get(
    '/v1/payout-batches/:id',
    {
      schema: {
        ...securedOperation('payouts.manage', TAG, 'getPayoutBatch', 'Get a batch', { response: EXAMPLE_BATCH }),
        params: idParams,
        response: { 200: batch },
      },
    },
    ({ actor, params }) => readBatch(db, actor, params.id),
  );

  api.get(
    '/v1/payout-batches/:id/file',
    {
      schema: {
        ...securedOperation('payouts.manage', TAG, 'downloadPayoutFile', 'Download the file for the bank', {
          response: '(the file)',
        }),
        params: idParams,
        querystring: z.object({ format: z.enum(['xml', 'csv']).default('xml').describe('`xml` is pain.001.001.09') }),
        response: fileResponse('*/*'),
      },
    },
    async ({ actor, params: { id }, query: { format } }, reply) => {
      const file = await inTransaction(db, (tx) => batchFile(tx, actor, id, format, clock()));
      return sendFile(reply, `payout-batch-${id}.${format}`, MEDIA_TYPES[format], file);
    },
  );

  api.post(
    '/v1/payout-batches/:id/outcomes',
    {
      schema: {
        ...securedOperation('payouts.manage', TAG, 'settlePayouts', 'Mark payouts as paid or failed', {
          request: { status: 'PAID' },
          response: { ...EXAMPLE_BATCH, status: 'SETTLED', pending: 0, paid: 1 },
        }),
        headers: idempotencyHeaders,
        params: idParams,
        body: outcome,
        response: { 200: batch },
      },
    },
    (request) =>
      onceOnly(platform, request, async (tx) => {
        const { actor, params, body } = request;
        await settlePayouts(tx, actor, params.id, body, clock());
        return readBatch(tx, actor, params.id);
      }),
  );

  api.post(
    '/v1/payout-batches/:id/cancellation',
    {
      schema: {
        ...securedOperation('payouts.manage', TAG, 'cancelPayoutBatch', 'Cancel a batch that the bank never got', {
          response: { ...EXAMPLE_BATCH, status: 'CANCELLED', pending: 0 },
        }),
        headers: idempotencyHeaders,
        params: idParams,
        response: { 200: batch },
      },
    },
    (request) =>
      onceOnly(platform, request, async (tx) => {
        await cancelBatch(tx, request.actor, request.params.id, clock());
        return readBatch(tx, request.actor, request.params.id);
      }),
  );
}
