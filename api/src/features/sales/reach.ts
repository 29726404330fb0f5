import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { inReachThroughBrand } from '../../core/scope.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { consumersEnteredFor } from '../consumers/entered-for.ts';
import { type SaleStatus, stageOf } from './statuses.ts';
import type { SaleRow } from './tables.ts';

/** True for rows of `sales` that the actor may work on. A consumer's draft is theirs alone. */
export function saleOpen(actor: Actor): RawBuilder<boolean> {
  if (actor.reach === 'SELF')
    return sql`sales.consumer_id in (select id from consumers where user_id = ${actor.userId})`;
  return sql`(${inReachThroughBrand(actor, 'sales.partnerId', 'sales.brandId')}
    and (sales.partner_id is not null or sales.status <> 'DRAFT'))`;
}

/** Consumers also follow what a partner has registered for their confirmed e-mail address. */
export function saleInReach(actor: Actor): RawBuilder<boolean> {
  if (actor.reach !== 'SELF') return saleOpen(actor);
  return sql`(${saleOpen(actor)} or sales.status <> 'DRAFT' and sales.beneficiary = 'CONSUMER'
    and sales.consumer_id in ${consumersEnteredFor(actor.userId)})`;
}

export async function checkSaleInReach(db: Db, actor: Actor, id: number): Promise<SaleRow> {
  const sale = await db
    .selectFrom('sales')
    .selectAll()
    .where('id', '=', id)
    .where(saleInReach(actor))
    .executeTakeFirst();
  if (!sale) throw notFound('sale');
  return sale;
}

/** Locks in the order of the ids, so that two batches cannot deadlock. Without `reach`, it does not ask who may. */
export async function lockSales(tx: Tx, ids: number[], reach: RawBuilder<boolean> = sql`true`): Promise<SaleRow[]> {
  const sales = tx.selectFrom('sales').selectAll().where('id', '=', anyOf(ids)).where(reach);
  const rows = await sales.orderBy('id').forNoKeyUpdate().execute();
  if (rows.length < new Set(ids).size) throw notFound('sale');
  return rows;
}

export const lockSale = async (tx: Tx, actor: Actor, id: number): Promise<SaleRow> =>
  (await lockSales(tx, [id], saleOpen(actor)))[0] as SaleRow;

export const isEditable = (status: SaleStatus): boolean => ['DRAFT', 'ACTION_NEEDED'].includes(stageOf(status));
export const isUndecided = (status: SaleStatus): boolean => ['IN_REVIEW', 'ACTION_NEEDED'].includes(stageOf(status));

export function checkEditable({ status }: SaleRow): void {
  if (isEditable(status)) return;
  throw new Problem(409, 'sale_submitted', 'The sale is submitted. It can be changed when the brand asks for that.');
}
