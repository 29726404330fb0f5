import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { attachmentsOf } from '../attachments/attachments.ts';
import { maskIban } from './iban.ts';
import type { AccountsQuery, BankAccount, BankAccountDetails, BankVerification } from './schemas.ts';
import { ACCOUNT_STATUSES, aboutAccount } from './tables.ts';

const SORTS = {
  UPDATED: 'bankAccounts.updatedAt',
  STATUS: sql`array_position(${ACCOUNT_STATUSES}::text[], bank_accounts.status)`,
  PARTNER: 'partners.name',
};

export const allAccounts = (db: Db) =>
  db
    .selectFrom('bankAccounts')
    .innerJoin('partners', 'partners.id', 'partnerId')
    .selectAll('bankAccounts')
    .select('partners.name as partnerName');

const accountsInReach = (db: Db, actor: Actor) =>
  allAccounts(db).where(inReachThroughBrand(actor, 'bankAccounts.partnerId', 'bankAccounts.brandId'));

export type AccountRow = Awaited<ReturnType<ReturnType<typeof allAccounts>['execute']>>[number];

const describe = (row: AccountRow): BankAccount => ({
  id: row.id,
  partner: { id: row.partnerId, name: row.partnerName },
  status: row.status,
  owner: row.owner,
  country: row.iban.slice(0, 2),
  maskedIban: maskIban(row.iban),
  bic: row.bic,
  bankName: row.bankName,
  salestaxid: row.salestaxid,
  applyToBranches: row.applyToBranches,
  viaBranch: row.sourceId !== null,
  createdAt: row.createdAt.toISOString(),
  updatedAt: row.updatedAt.toISOString(),
});

export async function accountInReach(db: Db, actor: Actor, id: number): Promise<AccountRow> {
  const row = await accountsInReach(db, actor).where('bankAccounts.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('bank account');
  return row;
}

export async function lockAccount(tx: Tx, actor: Actor, id: number): Promise<AccountRow> {
  const row = await accountsInReach(tx, actor)
    .where('bankAccounts.id', '=', id)
    .forUpdate('bankAccounts')
    .executeTakeFirst();
  if (!row) throw notFound('bank account');
  return row;
}

async function detailsOf(db: Db, row: AccountRow): Promise<BankAccountDetails> {
  const moves = await db
    .selectFrom('bankAccountMoves')
    .innerJoin('users', 'users.id', 'userId')
    .select(['bankAccountMoves.id', 'status', 'manual', 'reason', 'bankAccountMoves.createdAt'])
    .select(sql<string>`trim(concat_ws(' ', firstname, lastname))`.as('author'))
    .where('bankAccountId', '=', row.id)
    .orderBy('bankAccountMoves.id', 'desc')
    .execute();
  return {
    ...describe(row),
    iban: row.iban,
    files: await attachmentsOf(db, aboutAccount(row.id)),
    history: moves.map((move) => ({ ...move, createdAt: move.createdAt.toISOString() })),
  };
}

export const readAccount = async (db: Db, actor: Actor, id: number): Promise<BankAccountDetails> =>
  detailsOf(db, await accountInReach(db, actor, id));

/** For reviewers only, since it names other companies. */
export async function readVerification(db: Db, actor: Actor, id: number): Promise<BankVerification> {
  const row = await accountInReach(db, actor, id);
  const others = db
    .selectFrom('partners')
    .innerJoin('partnerBrands', 'partnerId', 'partners.id')
    .select(['id', 'name'])
    .where('brandId', '=', row.brandId)
    .where('id', '!=', row.partnerId)
    .orderBy('name');
  const holders = db
    .selectFrom('bankAccounts')
    .select('bankAccounts.partnerId')
    .where('bankAccounts.brandId', '=', row.brandId)
    .where('iban', '=', row.iban)
    .where('status', '!=', 'REPLACED');
  return {
    ...(await detailsOf(db, row)),
    branches: row.salestaxid ? await others.where('salestaxid', '=', row.salestaxid).execute() : [],
    sameIban: await others.where('id', 'in', holders).execute(),
  };
}

export async function findAccounts(db: Db, actor: Actor, query: AccountsQuery): Promise<ListSource<BankAccount>> {
  const { q, brand, partnerID, status, sortOrder } = query;
  const matches = accountsInReach(db, actor)
    .where('brandId', '=', (await actorBrand(db, actor, brand)).id)
    .where(containsWords(q, ['partners.name', 'owner', 'bankName', 'bankAccounts.salestaxid']))
    .where(status?.length ? sql<boolean>`status = any(${status}::text[])` : sql<boolean>`status <> 'REPLACED'`)
    .$if(partnerID !== undefined, (accounts) => accounts.where('partnerId', '=', partnerID as number));
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'bankAccounts.id' }, (rows) => rows.map(describe));
}
