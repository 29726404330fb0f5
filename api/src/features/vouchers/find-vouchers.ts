import { type RawBuilder, sql } from 'kysely';
import { type Actor, can } from '../../core/actor.ts';
import { actorBrand, brandInReach, inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { printedCode, typedCode } from './codes.ts';
import type { Debt, Voucher, VouchersQuery } from './schemas.ts';
import { type Status, statusAt } from './tables.ts';

const SORTS = {
  ID: 'vouchers.id',
  VALUE: 'vouchers.amount',
  VALID_UNTIL: 'vouchers.validUntil',
  USED: 'vouchers.usedAt',
  UPDATED: 'vouchers.updatedAt',
};

/** The vouchers that someone may see. Whoever knows a code can spend it, so not all of them see that. */
export interface View {
  includes: RawBuilder<boolean>;
  showsCodes: boolean;
}

export const heldBy = (actor: Actor): View => ({
  includes: inReachThroughBrand(actor, 'vouchers.partnerId', 'vouchers.brandId'),
  showsCodes: can(actor, 'coins.redeem'),
});

export const acceptedBy = (actor: Actor): View => ({
  includes: sql`${brandInReach(actor, 'vouchers.brandId')} and vouchers.distributor_id in (
    select id from distributors where ${actor.partnerId === null} or partner_id = ${actor.partnerId})`,
  showsCodes: true,
});

export const withIds = (ids: number[]): View => ({ includes: sql`vouchers.id = any(${ids}::int[])`, showsCodes: true });

const vouchersIn = (db: Db, { includes }: View) =>
  db
    .selectFrom('vouchers')
    .innerJoin('brands', 'brands.id', 'vouchers.brandId')
    .innerJoin('partners', 'partners.id', 'vouchers.partnerId')
    .innerJoin('programmes', 'programmes.id', 'vouchers.programmeId')
    .leftJoin('distributors', 'distributors.id', 'vouchers.distributorId')
    .selectAll('vouchers')
    .select(['brands.slug', 'partners.name as partnerName', 'programmes.name as programmeName'])
    .select('distributors.name as distributorName')
    .where(includes);

type Row = Awaited<ReturnType<ReturnType<typeof vouchersIn>['executeTakeFirstOrThrow']>>;

const describeVoucher = (row: Row, { showsCodes }: View, now: Date): Voucher => ({
  id: row.id,
  code: showsCodes ? printedCode(row.code) : null,
  status: statusAt(row, now),
  value: { amountMinor: row.amount, currency: row.currency },
  coins: row.coins,
  validUntil: row.validUntil,
  partner: { id: row.partnerId, name: row.partnerName },
  brand: row.slug,
  programme: { id: row.programmeId, name: row.programmeName },
  distributor: row.distributorId ? { id: row.distributorId, name: row.distributorName ?? '' } : null,
  usedAt: row.usedAt?.toISOString() ?? null,
  orderReference: row.orderReference,
  paidAt: row.paidAt?.toISOString() ?? null,
  paymentReference: row.paymentReference,
  version: row.version,
  createdAt: row.createdAt.toISOString(),
  updatedAt: row.updatedAt.toISOString(),
});

export async function readVouchers(db: Db, view: View, now: Date): Promise<Voucher[]> {
  const rows = await vouchersIn(db, view).orderBy('vouchers.id').execute();
  return rows.map((row) => describeVoucher(row, view, now));
}

export async function readVoucher(db: Db, view: View, id: number, now: Date): Promise<Voucher> {
  const row = await vouchersIn(db, view).where('vouchers.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('voucher');
  return describeVoucher(row, view, now);
}

export async function findVouchers(
  db: Db,
  actor: Actor,
  view: View,
  { q, brand, partnerID, distributorID, status, updatedSince, sortOrder }: VouchersQuery,
  now: Date,
): Promise<ListSource<Voucher>> {
  const hasWords = containsWords(q, ['partners.name', 'distributors.name', 'orderReference', 'paymentReference']);
  const code = view.showsCodes && q ? typedCode(q) : '';
  const statusNow = sql<Status>`case
    when vouchers.status = 'AVAILABLE' and expires_at <= ${now} then 'EXPIRED' else vouchers.status end`;

  let matches = vouchersIn(db, view)
    .where('vouchers.brandId', '=', (await actorBrand(db, actor, brand)).id)
    .where(code.length >= 4 ? sql<boolean>`(${hasWords} or starts_with(code, ${code}))` : hasWords);
  if (partnerID) matches = matches.where('vouchers.partnerId', '=', partnerID);
  if (distributorID) matches = matches.where('distributorId', '=', distributorID);
  if (status?.length) matches = matches.where(statusNow, 'in', status);
  if (updatedSince) matches = matches.where('vouchers.updatedAt', '>=', new Date(updatedSince));
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'vouchers.id' }, (rows) =>
    rows.map((row) => describeVoucher(row, view, now)),
  );
}

/** What the brand owes each distributor, in each currency. The longest wait comes first. */
export async function findDebts(db: Db, actor: Actor, brand?: string): Promise<Debt[]> {
  const rows = await db
    .selectFrom('vouchers')
    .innerJoin('distributors', 'distributors.id', 'distributorId')
    .select(['distributors.id', 'name', 'currency', sql<number>`sum(amount)`.as('amountMinor')])
    .select([sql<number[]>`array_agg(vouchers.id order by vouchers.id)`.as('ids'), sql<Date>`min(used_at)`.as('since')])
    .where(acceptedBy(actor).includes)
    .where('vouchers.brandId', '=', (await actorBrand(db, actor, brand)).id)
    .where('vouchers.status', '=', 'USED')
    .groupBy(['distributors.id', 'currency'])
    .orderBy('since')
    .execute();
  return rows.map(({ id, name, ids, since, ...owed }) => ({
    distributor: { id, name },
    owed,
    voucherIDs: ids,
    oldestUsedAt: since.toISOString(),
  }));
}
