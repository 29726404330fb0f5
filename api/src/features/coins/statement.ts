import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { asCoins } from '../ledger/amounts.ts';
import { expireDueAccounts } from '../ledger/lock-accounts.ts';
import { lastDayOf } from '../programmes/calendar.ts';
import type { CoinEntry, StatementQuery } from './schemas.ts';
import type { CoinCause } from './tables.ts';

const SORTS = { ID: 'entry.id', COINS: 'entry.amount' };

const entriesInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('ledgerEntries as entry')
    .innerJoin('ledgerAccounts as account', 'account.id', 'entry.accountId')
    .innerJoin('programmes', 'programmes.id', 'account.programmeId')
    .innerJoin('partners', 'partners.id', 'account.partnerId')
    .leftJoin('ledgerNotes', 'ledgerNotes.entryId', 'entry.id')
    .leftJoin('users', 'users.id', 'entry.authorId')
    .leftJoin('projects', (join) =>
      join
        .onRef('projects.id', '=', 'entry.subjectId')
        .on('entry.subject', '=', 'PROJECT')
        .onRef('projects.installerId', '=', 'account.partnerId'),
    )
    .selectAll('entry')
    .select(['account.partnerId', 'partners.name as partnerName', 'projects.name as projectName', 'note'])
    .select(['programmes.id as programmeId', 'programmes.name as programmeName', 'programmes.timeZone'])
    .select(sql<string>`trim(concat_ws(' ', users.firstname, users.lastname))`.as('authorName'))
    .where(inReachThroughBrand(actor, 'account.partnerId', 'account.brandId'));

type Row = Awaited<ReturnType<ReturnType<typeof entriesInReach>['executeTakeFirstOrThrow']>>;

const describeEntry = ({ subject, subjectId, ...row }: Row): CoinEntry => ({
  id: row.id,
  createdAt: row.createdAt.toISOString(),
  cause: row.cause as CoinCause,
  coins: asCoins(row.amount),
  balance: asCoins(row.balance),
  expiresOn: row.expiresAt && lastDayOf(row, row.expiresAt),
  project: subject === 'PROJECT' && subjectId ? { id: subjectId, name: row.projectName ?? '' } : null,
  voucherID: subject === 'VOUCHER' ? subjectId : null,
  reason: row.note,
  author: row.authorId ? { id: row.authorId, name: row.authorName } : null,
  partner: { id: row.partnerId, name: row.partnerName },
  programme: { id: row.programmeId, name: row.programmeName },
});

export const readEntry = async (db: Db, actor: Actor, id: number): Promise<CoinEntry> =>
  describeEntry(await entriesInReach(db, actor).where('entry.id', '=', id).executeTakeFirstOrThrow());

export async function findEntries(
  db: Db,
  actor: Actor,
  query: StatementQuery,
  now: Date,
): Promise<ListSource<CoinEntry>> {
  const { q, partnerID, programmeID, projectID, cause, from, to, sortOrder } = query;
  const brand = await actorBrand(db, actor, query.brand);
  await expireDueAccounts(db, now, actor.partnerId ?? partnerID);

  const day = sql<string>`(entry.created_at at time zone programmes.time_zone)::date`;
  let matches = entriesInReach(db, actor)
    .where('account.brandId', '=', brand.id)
    .where(containsWords(q, ['projects.name', 'partners.name', 'note']));
  if (partnerID) matches = matches.where('account.partnerId', '=', partnerID);
  if (programmeID) matches = matches.where('account.programmeId', '=', programmeID);
  if (projectID) matches = matches.where('subject', '=', 'PROJECT').where('subjectId', '=', projectID);
  if (cause?.length) matches = matches.where('cause', 'in', cause);
  if (from) matches = matches.where(day, '>=', from);
  if (to) matches = matches.where(day, '<=', to);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'entry.id' }, (rows) => rows.map(describeEntry));
}
