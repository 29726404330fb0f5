import { actorBrand } from '../../core/scope.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { brandQuery, listOf, wholeList } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { listResponse } from '../../http/lists.ts';
import type { Platform } from '../../platform/platform.ts';
import { addTransaction, convertCoins } from './add-funds.ts';
import { BUDGET, CONVERSION, GRANT, LIABILITY } from './examples.ts';
import { findBudgets } from './find-budgets.ts';
import { holderOf } from './holder.ts';
import { moneyLiabilityOf } from './liability.ts';
import { sendMoneyList } from './money.ts';
import {
  budget,
  budgetEntry,
  budgetsQuery,
  entriesQuery,
  holderQuery,
  moneyLiability,
  spendingForm,
  transactionForm,
} from './schemas.ts';
import { findEntries, readEntry } from './statement.ts';

const TAG = 'Budgets';

export function balanceRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/budgets',
    {
      schema: {
        ...securedOperation('budgets.read', TAG, 'listBudgets', 'List marketing budgets', {
          response: wholeList([BUDGET]),
        }),
        querystring: budgetsQuery,
        response: listResponse(budget),
      },
    },
    async ({ actor, query }, reply) =>
      sendMoneyList(reply, query, { name: 'budgets', item: budget, source: await findBudgets(db, actor, query) }),
  );

  api.get(
    '/v1/budgets/transactions',
    {
      schema: {
        ...securedOperation('budgets.read', TAG, 'listBudgetEntries', 'List every movement of marketing budget', {
          response: wholeList([CONVERSION]),
        }),
        querystring: entriesQuery,
        response: listResponse(budgetEntry),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findEntries(db, actor, query);
      return sendMoneyList(reply, query, { name: 'budget-statement', item: budgetEntry, source });
    },
  );

  api.post(
    '/v1/budgets/transactions',
    {
      schema: {
        ...securedOperation('budgets.manage', TAG, 'addBudgetTransaction', "Add to a partner's budget, or correct it", {
          request: { partnerID: GRANT.partner.id, amount: GRANT.amount, reason: GRANT.reason },
          response: GRANT,
        }),
        headers: idempotencyHeaders,
        querystring: brandQuery,
        body: transactionForm,
        response: { 201: budgetEntry },
      },
    },
    async (request, reply) => {
      const { actor, query, body } = request;
      const holder = await holderOf(db, actor, { ...query, partnerID: body.partnerID });
      const entry = await onceOnly(platform, request, async (tx) =>
        readEntry(tx, actor, (await addTransaction(tx, actor, holder, body, clock())).id),
      );
      return reply.status(201).send(entry);
    },
  );

  api.post(
    '/v1/budgets/conversions',
    {
      schema: {
        ...securedOperation('coins.redeem', TAG, 'convertCoins', 'Convert coins to marketing budget, for good', {
          request: { coins: 500 },
          response: CONVERSION,
        }),
        headers: idempotencyHeaders,
        querystring: holderQuery,
        body: spendingForm,
        response: { 201: budgetEntry },
      },
    },
    async (request, reply) => {
      const { actor, query, body } = request;
      const holder = await holderOf(db, actor, query);
      const entry = await onceOnly(platform, request, async (tx) =>
        readEntry(tx, actor, (await convertCoins(tx, actor, holder, body.coins, clock())).id),
      );
      return reply.status(201).send(entry);
    },
  );

  api.get(
    '/v1/budgets/liability',
    {
      schema: {
        ...securedOperation('budgets.manage', TAG, 'getMoneyLiability', 'Sum up unpaid vouchers and budgets', {
          response: wholeList([LIABILITY]),
        }),
        querystring: brandQuery,
        response: { 200: listOf(moneyLiability) },
      },
    },
    async ({ actor, query }) => {
      const brand = await actorBrand(db, actor, query.brand);
      return wholeList(await moneyLiabilityOf(db, brand.id, clock()));
    },
  );
}
