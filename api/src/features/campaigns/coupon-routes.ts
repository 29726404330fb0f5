import { z } from 'zod';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { flag, id, idParams, line, wholeList } from '../../http/fields.ts';
import { containsWords, listQuery, listResponse, queryList, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { addCoupons, deleteFreeCoupons, generateCodes } from './coupons.ts';
import { readCampaign } from './find-campaigns.ts';

const MOST_AT_ONCE = 10_000;
const PATH = '/v1/campaigns/:id/coupons';

const coupon = z
  .object({ code: z.string(), saleID: id.nullable().describe('The sale that holds it') })
  .meta({ id: 'Coupon' });

const newCoupons = z
  .strictObject({
    codes: z.array(line(64).min(1)).max(MOST_AT_ONCE).default([]).describe('Your own codes, compared without case'),
    generate: z.int().min(0).max(MOST_AT_ONCE).default(0).describe('How many random codes to add'),
    prefix: line(20).optional().describe('Of the random codes'),
  })
  .refine(({ codes, generate }) => codes.length + generate > 0, {
    error: 'Give codes, or a number to generate',
    path: ['codes'],
    params: { code: 'required' },
  });

export function couponRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    PATH,
    {
      schema: {
        ...securedOperation('campaigns.write', 'Campaigns', 'listCoupons', "List a campaign's coupon codes", {
          response: wholeList([{ code: 'SPRING-7KQ2-M9XD-4TWA', saleID: null }]),
        }),
        params: idParams,
        querystring: listQuery(['ID', 'CODE'], 'ID_ASC').extend({ free: flag.optional() }),
        response: listResponse(coupon),
      },
    },
    async ({ actor, params, query }, reply) => {
      const { q, free, sortOrder } = query;
      await readCampaign(db, actor, params.id, clock());
      let matches = db
        .selectFrom('coupons')
        .selectAll()
        .where('campaignId', '=', params.id)
        .where(containsWords(q, ['code']));
      if (free !== undefined) matches = matches.where('saleId', free ? 'is' : 'is not', null);
      const source = queryList(matches, { sorts: { CODE: 'code' }, sortOrder, id: 'id' }, (rows) =>
        rows.map(({ code, saleId }) => ({ code, saleID: saleId })),
      );
      return sendList(reply, query, { name: `coupons-${params.id}`, item: coupon, source });
    },
  );

  api.post(
    PATH,
    {
      schema: {
        ...securedOperation('campaigns.write', 'Campaigns', 'addCoupons', 'Import or generate coupon codes', {
          request: { generate: 500, prefix: 'SPRING' },
          response: { added: 500, known: 0 },
        }),
        params: idParams,
        body: newCoupons,
        response: { 200: z.object({ added: z.int(), known: z.int().describe('Codes that it had already') }) },
      },
    },
    async ({ actor, params, body }) => {
      const codes = [...body.codes, ...generateCodes(body.generate, body.prefix)];
      const added = await inTransaction(db, (tx) => addCoupons(tx, actor, params.id, codes, clock()));
      return { added, known: codes.length - added };
    },
  );

  api.delete(
    PATH,
    {
      schema: {
        ...securedOperation('campaigns.write', 'Campaigns', 'deleteFreeCoupons', 'Delete the codes that no sale holds'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteFreeCoupons(tx, actor, params.id, clock()))),
  );
}
