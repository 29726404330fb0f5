import { type Api, securedOperation } from '../../http/api.ts';
import { brandQuery, listOf, wholeList } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { listResponse } from '../../http/lists.ts';
import type { Platform } from '../../platform/platform.ts';
import { sendMoneyList } from '../budgets/money.ts';
import { CODE, DEBT, PAID, USED, VOUCHER } from './examples.ts';
import { acceptedBy, findDebts, findVouchers, readVouchers, withIds } from './find-vouchers.ts';
import { codeForm, debt, paymentForm, useForm, voucher, vouchersQuery } from './schemas.ts';
import { checkVoucher, payVouchers, useVoucher } from './use-vouchers.ts';

const TAG = 'Vouchers';
const GUESSING_LIMIT = { rateLimit: { max: 100, timeWindow: '10 minutes' } };

export function distributorRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.post(
    '/v1/vouchers/check',
    {
      config: GUESSING_LIMIT,
      schema: {
        ...securedOperation('vouchers.use', TAG, 'checkVoucher', 'Look up a code, without using the voucher', {
          request: { code: CODE },
          response: VOUCHER,
        }),
        body: codeForm,
        response: { 200: voucher },
      },
    },
    ({ actor, body }) => checkVoucher(db, actor, body.code, clock()),
  );

  api.post(
    '/v1/vouchers/use',
    {
      config: GUESSING_LIMIT,
      schema: {
        ...securedOperation('vouchers.use', TAG, 'useVoucher', 'Accept a voucher and mark it used', {
          request: { code: CODE },
          response: USED,
        }),
        headers: idempotencyHeaders,
        body: useForm,
        response: { 200: voucher },
      },
    },
    (request) => onceOnly(platform, request, (tx) => useVoucher(tx, request.actor, request.body, clock())),
  );

  api.get(
    '/v1/vouchers/accepted',
    {
      schema: {
        ...securedOperation('vouchers.use', TAG, 'listAcceptedVouchers', 'List the vouchers that you have accepted', {
          response: wholeList([USED]),
        }),
        querystring: vouchersQuery,
        response: listResponse(voucher),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findVouchers(db, actor, acceptedBy(actor), query, clock());
      return sendMoneyList(reply, query, { name: 'accepted-vouchers', item: voucher, source });
    },
  );

  api.get(
    '/v1/vouchers/owed',
    {
      schema: {
        ...securedOperation('vouchers.use', TAG, 'listVoucherDebts', 'List what distributors are owed for vouchers', {
          response: wholeList([DEBT]),
        }),
        querystring: brandQuery,
        response: { 200: listOf(debt) },
      },
    },
    async ({ actor, query }) => wholeList(await findDebts(db, actor, query.brand)),
  );

  api.post(
    '/v1/vouchers/payments',
    {
      schema: {
        ...securedOperation('coins.manage', TAG, 'payVouchers', 'Mark used vouchers as paid, all or none', {
          request: { voucherIDs: [12] },
          response: wholeList([PAID]),
        }),
        headers: idempotencyHeaders,
        body: paymentForm,
        response: { 200: listOf(voucher) },
      },
    },
    (request) =>
      onceOnly(platform, request, async (tx) => {
        await payVouchers(tx, request.actor, request.body, clock());
        return wholeList(await readVouchers(tx, withIds(request.body.voucherIDs), clock()));
      }),
  );
}
