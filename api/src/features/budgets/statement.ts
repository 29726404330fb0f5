import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import { endOfDay, startOfDay } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import type { BudgetEntry, EntriesQuery } from './schemas.ts';
import { BUDGET_REQUEST, type Cause } from './tables.ts';

const SORTS = { ID: 'entry.id', AMOUNT: 'entry.amount' };

const entriesInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('ledgerEntries as entry')
    .innerJoin('ledgerAccounts as account', 'account.id', 'entry.accountId')
    .innerJoin('partners', 'partners.id', 'account.partnerId')
    .leftJoin('ledgerNotes', 'ledgerNotes.entryId', 'entry.id')
    .leftJoin('users', 'users.id', 'entry.authorId')
    .leftJoin('budgetRequests as request', (join) =>
      join.onRef('request.id', '=', 'entry.subjectId').on('entry.subject', '=', BUDGET_REQUEST),
    )
    .selectAll('entry')
    .select(['unit', 'account.partnerId', 'partners.name as partnerName', 'request.title', 'note'])
    .select(sql<string>`trim(concat_ws(' ', users.firstname, users.lastname))`.as('authorName'))
    .where('account.programmeId', 'is', null)
    .where(inReachThroughBrand(actor, 'account.partnerId', 'account.brandId'));

type Row = Awaited<ReturnType<ReturnType<typeof entriesInReach>['executeTakeFirstOrThrow']>>;

const describeEntry = (row: Row): BudgetEntry => ({
  id: row.id,
  createdAt: row.createdAt.toISOString(),
  cause: row.cause as Cause,
  amount: { amountMinor: row.amount, currency: row.unit },
  balance: { amountMinor: row.balance, currency: row.unit },
  reason: row.note,
  request: row.title && row.subjectId ? { id: row.subjectId, name: row.title } : null,
  author: row.authorId ? { id: row.authorId, name: row.authorName } : null,
  partner: { id: row.partnerId, name: row.partnerName },
});

export const readEntry = async (db: Db, actor: Actor, id: number): Promise<BudgetEntry> =>
  describeEntry(await entriesInReach(db, actor).where('entry.id', '=', id).executeTakeFirstOrThrow());

export async function findEntries(db: Db, actor: Actor, query: EntriesQuery): Promise<ListSource<BudgetEntry>> {
  const { q, partnerID, currency, cause, from, to, updatedSince, sortOrder } = query;
  let matches = entriesInReach(db, actor)
    .where('account.brandId', '=', (await actorBrand(db, actor, query.brand)).id)
    .where(containsWords(q, ['partners.name', 'request.title', 'note']));
  if (partnerID) matches = matches.where('account.partnerId', '=', partnerID);
  if (currency) matches = matches.where('unit', '=', currency);
  if (cause?.length) matches = matches.where('cause', 'in', cause);
  if (from) matches = matches.where('entry.createdAt', '>=', startOfDay(from, 'utc'));
  if (to) matches = matches.where('entry.createdAt', '<', endOfDay(to, 'utc'));
  if (updatedSince) matches = matches.where('entry.createdAt', '>=', new Date(updatedSince));
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'entry.id' }, (rows) => rows.map(describeEntry));
}
