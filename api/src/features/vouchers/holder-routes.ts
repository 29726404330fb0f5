import { z } from 'zod';
import { type Api, securedOperation } from '../../http/api.ts';
import { idParams, language, wholeList } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { listResponse } from '../../http/lists.ts';
import { fileResponse, sendFile } from '../../http/uploads.ts';
import type { Platform } from '../../platform/platform.ts';
import { holderOf } from '../budgets/holder.ts';
import { sendMoneyList } from '../budgets/money.ts';
import { holderQuery, spendingForm } from '../budgets/schemas.ts';
import { CANCELLED, VOUCHER } from './examples.ts';
import { findVouchers, heldBy, readVoucher } from './find-vouchers.ts';
import { cancelVoucher, redeemCoins } from './redeem-coins.ts';
import { voucher, vouchersQuery } from './schemas.ts';
import { voucherFile } from './voucher-file.ts';
import { mailVoucher } from './voucher-mail.ts';
import { checkStatus } from './write-vouchers.ts';

const TAG = 'Vouchers';

export function holderRoutes(api: Api, platform: Platform): void {
  const { db, config, clock } = platform;

  api.post(
    '/v1/vouchers',
    {
      schema: {
        ...securedOperation('coins.redeem', TAG, 'redeemCoins', 'Redeem coins for a voucher', {
          request: { coins: 40 },
          response: VOUCHER,
        }),
        headers: idempotencyHeaders,
        querystring: holderQuery,
        body: spendingForm,
        response: { 201: voucher },
      },
    },
    async (request, reply) => {
      const { actor, query, body } = request;
      const holder = await holderOf(db, actor, query);
      const answer = await onceOnly(platform, request, async (tx) => {
        const { id } = await redeemCoins(tx, actor, holder, body.coins, clock());
        const issued = await readVoucher(tx, heldBy(actor), id, clock());
        await mailVoucher(tx, config, issued, clock());
        return issued;
      });
      return reply.status(201).send(answer);
    },
  );

  api.get(
    '/v1/vouchers',
    {
      schema: {
        ...securedOperation('coins.read', TAG, 'listVouchers', 'List vouchers', { response: wholeList([VOUCHER]) }),
        querystring: vouchersQuery,
        response: listResponse(voucher),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findVouchers(db, actor, heldBy(actor), query, clock());
      return sendMoneyList(reply, query, { name: 'vouchers', item: voucher, source });
    },
  );

  api.get(
    '/v1/vouchers/:id',
    {
      schema: {
        ...securedOperation('coins.read', TAG, 'getVoucher', 'Get a voucher', { response: VOUCHER }),
        params: idParams,
        response: { 200: voucher },
      },
    },
    ({ actor, params }) => readVoucher(db, heldBy(actor), params.id, clock()),
  );

  api.get(
    '/v1/vouchers/:id/pdf',
    {
      config: { rateLimit: { max: 200, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation('coins.redeem', TAG, 'downloadVoucher', 'Download an available voucher', {
          response: '(the file)',
        }),
        params: idParams,
        querystring: z.object({ language: language.optional() }),
        response: fileResponse('application/pdf'),
      },
    },
    async ({ actor, params, query }, reply) => {
      const found = await readVoucher(db, heldBy(actor), params.id, clock());
      checkStatus(found.id, found.status, 'AVAILABLE');
      const { filename, contentType, content } = await voucherFile(platform, found, query.language);
      return sendFile(reply, filename, contentType, content);
    },
  );

  api.post(
    '/v1/vouchers/:id/cancellation',
    {
      schema: {
        ...securedOperation('coins.redeem', TAG, 'cancelVoucher', 'Cancel an available voucher and return its coins', {
          response: CANCELLED,
        }),
        headers: idempotencyHeaders,
        params: idParams,
        response: { 200: voucher },
      },
    },
    (request) =>
      onceOnly(platform, request, async (tx) => {
        const { actor, params } = request;
        await cancelVoucher(tx, actor, params.id, clock());
        return readVoucher(tx, heldBy(actor), params.id, clock());
      }),
  );
}
