import { z } from 'zod';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { flag, idParams } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { checkIfMatch, ifMatchHeaders, TAGGED } from '../../http/if-match.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { attachmentRoutes } from '../attachments/routes.ts';
import { readSale } from './describe-sales.ts';
import { DRAFT, SALE, SALE_FORM } from './examples.ts';
import { saleFiles } from './files.ts';
import { saleForm, salePatch } from './form.ts';
import { lockSale } from './reach.ts';
import { saleReadingRoutes } from './reading-routes.ts';
import { reviewRoutes } from './review-routes.ts';
import { dryRunAnswer, reason, sale } from './schemas.ts';
import { sellerRoutes } from './seller-routes.ts';
import { createAndSubmit, rehearse, submitSale, withdrawSale } from './submit-sale.ts';
import { changeSale, createDraft, deleteDraft } from './write-sales.ts';

export function saleRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.post(
    '/v1/sales/create-and-register',
    {
      schema: {
        ...securedOperation(
          'sales.write',
          'Sales',
          'createAndRegisterSale',
          'Register a sale in one call, all or nothing',
          {
            request: SALE_FORM,
            response: SALE,
            byStatus: {
              200: { dryRun: true, stage: 'IN_REVIEW', rewardMinor: 2000, currency: 'EUR', failedChecks: [] },
            },
          },
        ),
        description: 'If the campaign needs documents, the sale waits in `ACTION_NEEDED`: upload them, then submit it.',
        headers: idempotencyHeaders,
        querystring: z.object({
          dryRun: flag.default(false).describe('Run every check, store nothing, and answer 200'),
        }),
        body: saleForm,
        response: { 200: dryRunAnswer, 201: sale },
      },
    },
    async (request, reply) => {
      const { actor, query, body } = request;
      if (query.dryRun) return { ...(await rehearse(db, actor, body, clock())), dryRun: true } as const;
      return reply
        .status(201)
        .send(await onceOnly(platform, request, (tx) => createAndSubmit(tx, actor, body, clock())));
    },
  );

  api.post(
    '/v1/sales',
    {
      schema: {
        ...securedOperation('sales.write', 'Sales', 'createSale', 'Start a draft, which needs only a campaign', {
          request: { campaignID: 1 },
          response: DRAFT,
        }),
        headers: idempotencyHeaders,
        body: saleForm,
        response: { 201: sale },
      },
    },
    async (request, reply) => {
      const { actor, body } = request;
      const draft = await onceOnly(platform, request, async (tx) => {
        const { id } = await createDraft(tx, actor, body, clock());
        return readSale(tx, actor, id, clock());
      });
      return reply.status(201).send(draft);
    },
  );

  api.patch(
    '/v1/sales/:id',
    {
      ...TAGGED,
      schema: {
        ...securedOperation('sales.write', 'Sales', 'changeSale', 'Change a draft, or a sale that needs your action', {
          request: { invoiceNumber: 'R-20417' },
          response: DRAFT,
        }),
        headers: ifMatchHeaders,
        params: idParams,
        body: salePatch,
        response: { 200: sale },
      },
    },
    ({ actor, headers, params, body }) =>
      inTransaction(db, async (tx) => {
        await checkIfMatch(headers, () => lockSale(tx, actor, params.id));
        await changeSale(tx, actor, params.id, body, clock());
        return readSale(tx, actor, params.id, clock());
      }),
  );

  api.delete(
    '/v1/sales/:id',
    {
      schema: {
        ...securedOperation('sales.write', 'Sales', 'deleteSale', 'Delete a draft'),
        headers: ifMatchHeaders,
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, headers, params }, reply) => {
      await inTransaction(db, async (tx) => {
        await checkIfMatch(headers, () => lockSale(tx, actor, params.id));
        await deleteDraft(tx, actor, params.id);
      });
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/sales/:id/submit',
    {
      schema: {
        ...securedOperation('sales.write', 'Sales', 'submitSale', 'Submit a draft, or answer a request for data', {
          request: {},
          response: SALE,
        }),
        headers: idempotencyHeaders,
        params: idParams,
        body: z.strictObject({ message: reason.describe('For the reviewer') }),
        response: { 200: sale },
      },
    },
    (request) =>
      onceOnly(platform, request, async (tx) => {
        const { actor, params, body } = request;
        await submitSale(tx, actor, params.id, body, clock());
        return readSale(tx, actor, params.id, clock());
      }),
  );

  api.post(
    '/v1/sales/:id/cancellation',
    {
      schema: {
        ...securedOperation('sales.write', 'Sales', 'cancelSale', 'Withdraw a sale that is not yet decided', {
          request: { reason: 'The product was returned.' },
          response: { ...SALE, stage: 'CANCELLED', status: 'CANCELLED', cancellable: false },
        }),
        params: idParams,
        body: z.strictObject({ reason }),
        response: { 200: sale },
      },
    },
    ({ actor, params, body }) =>
      inTransaction(db, async (tx) => {
        await withdrawSale(tx, actor, params.id, body.reason, clock());
        return readSale(tx, actor, params.id, clock());
      }),
  );

  attachmentRoutes(api, platform, saleFiles);
  saleReadingRoutes(api, platform);
  reviewRoutes(api, platform);
  sellerRoutes(api, platform);
}
