import { z } from 'zod';
import type { Actor } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { brandQuery, flag, idParams, line, listOf, wholeList } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { applyChange, previewChange } from './change-rules.ts';
import { ACCOUNT, COIN_PARTNER, EFFECT, ENTRY, LIABILITY } from './examples.ts';
import { findCoinPartners } from './find-partners.ts';
import { liabilityOf } from './liability.ts';
import { setLevel, setMembership } from './manage-members.ts';
import { addManualTransaction } from './manual-transaction.ts';
import { productParams } from './project-routes.ts';
import { findHolder, readAccount } from './read-account.ts';
import {
  type AccountQuery,
  coinAccount,
  coinEntry,
  coinPartner,
  coinPartnersQuery,
  effect,
  liability,
  manualTransaction,
  membershipForm,
} from './schemas.ts';

const transaction = (operationId: string, summary: string) => ({
  ...securedOperation('coins.manage', 'Coins', operationId, summary, {
    request: { partnerID: 41, coins: 25, reason: 'Training day' },
    response: { ...ENTRY, cause: 'MANUAL', coins: 25, project: null, reason: 'Training day' },
  }),
  headers: idempotencyHeaders,
  body: manualTransaction,
  response: { 201: coinEntry },
});

const ofLevel = (operationId: string, summary: string, request?: object) => ({
  ...securedOperation('coins.manage', 'Coins', operationId, summary, { request, response: ACCOUNT }),
  params: idParams,
  querystring: brandQuery,
  response: { 200: coinAccount },
});

export function staffRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  const changeLevel = (actor: Actor, query: AccountQuery, choice?: { level: string | null }) =>
    inTransaction(db, async (tx) => {
      await setLevel(tx, actor, await findHolder(tx, actor, query), choice, clock());
      return readAccount(tx, actor, query, clock());
    });

  api.get(
    '/v1/coins/partners',
    {
      schema: {
        ...securedOperation('coins.read', 'Coins', 'listCoinPartners', 'List partners with their balance and level', {
          response: wholeList([COIN_PARTNER]),
        }),
        querystring: coinPartnersQuery,
        response: listResponse(coinPartner),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findCoinPartners(db, actor, query, clock());
      return sendList(reply, query, { name: 'coin-balances', item: coinPartner, source });
    },
  );

  api.get(
    '/v1/coins/liability',
    {
      schema: {
        ...securedOperation('coins.manage', 'Coins', 'getCoinLiability', 'Sum up the outstanding coins by programme', {
          response: wholeList([LIABILITY]),
        }),
        querystring: brandQuery,
        response: { 200: listOf(liability) },
      },
    },
    async ({ actor, query }) =>
      wholeList(await liabilityOf(db, (await actorBrand(db, actor, query.brand)).id, clock())),
  );

  api.post(
    '/v1/coins/transactions',
    { schema: { ...transaction('addCoinTransaction', 'Credit or debit coins by hand'), querystring: brandQuery } },
    async (request, reply) => {
      const { actor, query, body } = request;
      const entry = await onceOnly(platform, request, (tx) =>
        addManualTransaction(tx, actor, query.brand, body, clock()),
      );
      return reply.status(201).send(entry);
    },
  );

  api.post(
    '/v1/:product/rec-coin-management/transaction',
    {
      schema: {
        ...transaction('addCoinManagementTransaction', 'Credit or debit coins by hand, within a brand'),
        params: productParams,
      },
    },
    async (request, reply) => {
      const { actor, params, body } = request;
      const entry = await onceOnly(platform, request, (tx) =>
        addManualTransaction(tx, actor, params.product, body, clock()),
      );
      return reply.status(201).send(entry);
    },
  );

  api.put(
    '/v1/coins/partners/:id/level',
    {
      schema: {
        ...ofLevel('setLevel', "Set a partner's level by hand, until the next lock", { level: 'SILVER' }),
        body: z.strictObject({ level: line(30).min(1).nullable() }),
      },
    },
    ({ actor, params, query, body }) => changeLevel(actor, { ...query, partnerID: params.id }, body),
  );

  api.delete(
    '/v1/coins/partners/:id/level',
    { schema: ofLevel('resetLevel', 'Go back to the level that the partner has earned') },
    ({ actor, params, query }) => changeLevel(actor, { ...query, partnerID: params.id }),
  );

  api.put(
    '/v1/coins/partners/:id/membership',
    {
      schema: {
        ...securedOperation(
          'coins.manage',
          'Coins',
          'setMembership',
          'Include a partner in a programme, or exclude it',
          {
            request: { membership: 'INCLUDED', programmeID: 2 },
            response: EFFECT,
          },
        ),
        params: idParams,
        querystring: brandQuery.extend({ dryRun: flag.default(false).describe('Give the effect, and store nothing') }),
        body: membershipForm,
        response: { 200: effect },
      },
    },
    async ({ actor, params, query, body }) => {
      const holder = await findHolder(db, actor, { brand: query.brand, partnerID: params.id });
      const change = {
        extent: { brandID: holder.brand.id, partnerID: params.id },
        write: (tx: Tx) => setMembership(tx, actor, holder, body, clock()),
      };
      if (query.dryRun) return previewChange(platform, change);
      // Membership takes no coins. Any that this settles were confirmed with a change of the programme.
      return (await applyChange(platform, change, { authorID: actor.userId, takeBack: true })).effect;
    },
  );
}
