import { z } from 'zod';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { id, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { rememberWelcome } from '../programmes/membership.ts';
import { acceptTerms } from '../programmes/terms.ts';
import { ACCOUNT, ENTRY } from './examples.ts';
import { findHolder, readAccount } from './read-account.ts';
import { accountQuery, coinAccount, coinEntry, statementQuery } from './schemas.ts';
import { refusal } from './spend-coins.ts';
import { findEntries } from './statement.ts';

export function accountRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/coins',
    {
      schema: {
        ...securedOperation('coins.read', 'Coins', 'getCoins', "Get a partner's balance, level and programme", {
          response: ACCOUNT,
        }),
        querystring: accountQuery,
        response: { 200: coinAccount },
      },
    },
    ({ actor, query }) => readAccount(db, actor, query, clock()),
  );

  api.get(
    '/v1/coins/statement',
    {
      schema: {
        ...securedOperation('coins.read', 'Coins', 'listCoinEntries', 'List every movement of coins', {
          response: wholeList([ENTRY]),
        }),
        querystring: statementQuery,
        response: listResponse(coinEntry),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findEntries(db, actor, query, clock());
      return sendList(reply, query, { name: 'coin-statement', item: coinEntry, source });
    },
  );

  api.post(
    '/v1/coins/terms-acceptance',
    {
      schema: {
        ...securedOperation('coins.redeem', 'Coins', 'acceptProgrammeTerms', "Accept the programme's current terms", {
          request: { version: 1 },
          response: ACCOUNT,
        }),
        querystring: accountQuery,
        body: z.strictObject({ version: id.describe('The version that was read') }),
        response: { 200: coinAccount },
      },
    },
    ({ actor, query, body }) =>
      inTransaction(db, async (tx) => {
        const { programme, partnerId } = await findHolder(tx, actor, query);
        if (!actor.partnerId) throw new Problem(422, 'only_the_partner', 'Only the partner itself can accept terms.');
        if (!programme) throw refusal('NOT_A_MEMBER');
        await acceptTerms(tx, actor, { programme, partnerId, version: body.version }, clock());
        return readAccount(tx, actor, query, clock());
      }),
  );

  api.put(
    '/v1/coins/welcome',
    {
      schema: {
        ...securedOperation('coins.read', 'Coins', 'markWelcomed', "Note that you have seen the programme's welcome"),
        querystring: accountQuery,
        response: NO_CONTENT,
      },
    },
    async ({ actor, query }, reply) => {
      const { programme } = await findHolder(db, actor, query);
      if (!programme) throw refusal('NOT_A_MEMBER');
      return reply.status(204).send(await rememberWelcome(db, programme.id, actor.userId));
    },
  );
}
