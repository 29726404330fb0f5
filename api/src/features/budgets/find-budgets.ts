import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Budget, BudgetsQuery } from './schemas.ts';

const SORTS = { NAME: sql`lower(partners.name)`, AVAILABLE: 'account.balance', UPDATED: 'last.createdAt' };

const sumOfRequests = (column: string, status: string) => sql<number>`(
  select coalesce(sum(${sql.ref(column)}), 0) from budget_requests
  where (partner_id, brand_id, currency, status) = (account.partner_id, account.brand_id, account.unit, ${status}))`;

export async function findBudgets(db: Db, actor: Actor, query: BudgetsQuery): Promise<ListSource<Budget>> {
  const { q, id, partnerID, currency, updatedSince, sortOrder } = query;
  let matches = db
    .selectFrom('ledgerAccounts as account')
    .innerJoin('partners', 'partners.id', 'account.partnerId')
    .innerJoin('ledgerEntries as last', (join) =>
      join.onRef('last.accountId', '=', 'account.id').onRef('last.position', '=', 'account.version'),
    )
    .select(['account.id', 'account.partnerId', 'partners.name', 'unit', 'account.balance', 'account.version'])
    .select([
      'last.createdAt',
      sumOfRequests('approved', 'APPROVED').as('reserved'),
      sumOfRequests('paid', 'SETTLED').as('paid'),
    ])
    .where('account.programmeId', 'is', null)
    .where('account.brandId', '=', (await actorBrand(db, actor, query.brand)).id)
    .where(inReachThroughBrand(actor, 'account.partnerId', 'account.brandId'))
    .where(containsWords(q, ['partners.name']));
  if (id) matches = matches.where('account.id', '=', id);
  if (partnerID) matches = matches.where('account.partnerId', '=', partnerID);
  if (currency) matches = matches.where('unit', '=', currency);
  if (updatedSince) matches = matches.where('last.createdAt', '>=', new Date(updatedSince));

  return queryList(matches, { sorts: SORTS, sortOrder, id: 'account.id' }, (rows) =>
    rows.map((row) => ({
      id: row.id,
      partner: { id: row.partnerId, name: row.name },
      available: { amountMinor: row.balance, currency: row.unit },
      reserved: { amountMinor: row.reserved, currency: row.unit },
      paid: { amountMinor: row.paid, currency: row.unit },
      version: row.version,
      updatedAt: row.createdAt.toISOString(),
    })),
  );
}
