import { z } from 'zod';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, language, line, listOf, wholeList } from '../../http/fields.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { ALL_PARTNERS } from '../audiences/stored-audience.ts';
import { localQuery } from '../content/schemas.ts';
import { findShops } from './find-shops.ts';
import { issueShopToken } from './issue-token.ts';
import { addShop, changeShop, deleteShop, replaceSecret } from './manage-shops.ts';
import { newShop, type Shop, shop, shopPatch, shopToken, shopWithSecret } from './schemas.ts';

const TAG = 'Marketing tools';

const FORM = { code: 'print', name: 'Print shop', url: 'https://print.example.com/sign-in' };
const EXAMPLE: Shop = {
  id: 3,
  ...FORM,
  description: 'Flyers with your logo',
  descriptions: { en: 'Flyers with your logo' },
  picture: null,
  active: true,
  audience: ALL_PARTNERS,
  audiencePartners: [],
};
const WITH_SECRET = { ...EXAMPLE, secret: '(43 random characters)' };
const TOKEN = { token: 'eyJhbGci…', url: `${FORM.url}?token=eyJhbGci…`, expiresAt: '2026-05-04T09:32:00.000Z' };

/** The shops that have routes of their own, with their operations. */
const NAMED_SHOPS = { eidex: 'getEidexShopToken', sigel: 'getSigelShopToken' };

const tokenOperation = (operationId: string, summary: string) => ({
  ...securedOperation('profile', TAG, operationId, summary, { response: TOKEN }),
  querystring: z.object({ language: language.optional().describe("The token's `locale`. Default: the user's.") }),
  response: { 200: shopToken },
});

export function marketingToolRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/shops',
    {
      schema: {
        ...securedOperation('profile', TAG, 'listShops', 'List the shops that you may enter', {
          response: wholeList([EXAMPLE]),
        }),
        querystring: localQuery,
        response: { 200: listOf(shop) },
      },
    },
    async ({ actor, query }) => wholeList(await findShops(db, actor, query)),
  );

  api.post(
    '/v1/shops/:id/token',
    { schema: { ...tokenOperation('createShopToken', 'Get a token that signs you in at a shop'), params: idParams } },
    ({ actor, params, query }) => issueShopToken(platform, actor, params, query.language),
  );

  for (const [code, operationId] of Object.entries(NAMED_SHOPS)) {
    api.get(
      `/v1/:product/marketing-tools/${code}/shop-token`,
      {
        schema: {
          ...tokenOperation(operationId, `Get a token for the brand's shop with the code ${code}`),
          params: z.object({ product: line(100).min(1).describe("A brand's slug") }),
        },
      },
      ({ actor, params, query }) => issueShopToken(platform, actor, { brand: params.product, code }, query.language),
    );
  }

  api.post(
    '/v1/shops',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'createShop', 'Add a shop', { request: FORM, response: WITH_SECRET }),
        body: newShop,
        response: { 201: shopWithSecret },
      },
    },
    async ({ actor, body }, reply) =>
      reply.status(201).send(await inTransaction(db, (tx) => addShop(tx, actor, body, clock()))),
  );

  api.patch(
    '/v1/shops/:id',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'changeShop', 'Change a shop', {
          request: { active: true },
          response: EXAMPLE,
        }),
        params: idParams,
        body: shopPatch,
        response: { 200: shop },
      },
    },
    ({ actor, params, body }) => inTransaction(db, (tx) => changeShop(tx, actor, params.id, body, clock())),
  );

  api.post(
    '/v1/shops/:id/secret',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'replaceShopSecret', 'Sign with a new secret from now on', {
          response: WITH_SECRET,
        }),
        params: idParams,
        response: { 200: shopWithSecret },
      },
    },
    ({ actor, params }) => inTransaction(db, (tx) => replaceSecret(tx, actor, params.id, clock())),
  );

  api.delete(
    '/v1/shops/:id',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'deleteShop', 'Delete a shop'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await inTransaction(db, (tx) => deleteShop(tx, actor, params.id, clock()));
      return reply.status(204).send();
    },
  );
}
