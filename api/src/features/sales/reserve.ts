// What only one sale can have: a serial or IMEI, a coupon, a share of the budget.

import { sql } from 'kysely';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { usedBudget } from '../campaigns/campaigns.ts';
import { availableCoupons, couponsOf } from './read-items.ts';
import type { Check, Item, SaleRow } from './tables.ts';

const numbersOf = (items: Item[]): string[] =>
  items.flatMap(({ serial, imei }) => [
    ...(serial ? [`SERIAL:${serial.toUpperCase()}`] : []),
    ...(imei ? [`IMEI:${imei}`] : []),
  ]);

const freeCoupon = (db: Db, { campaignId }: SaleRow) =>
  db
    .selectFrom('coupons')
    .select('id')
    .where('campaignId', '=', campaignId)
    .where('saleId', 'is', null)
    .orderBy('id')
    .limit(1);

/** Whether the sale could have what it needs. The answer lasts while its campaign is locked. */
export async function scarcityChecks(db: Db, sale: SaleRow, items: Item[]): Promise<Check[]> {
  const [numbers, codes] = [numbersOf(items), couponsOf(items)];
  const checks: Check[] = [];
  const note = (code: Check['code'], isFree: unknown, saleIDs: number[] = []): unknown =>
    checks.push({ code, passed: sale.reserved || Boolean(isFree), saleIDs });

  if (numbers.length > 0) {
    const claims = db
      .selectFrom('claimedNumbers')
      .select('saleId')
      .distinct()
      .where('campaignId', '=', sale.campaignId);
    const others = await claims.where('number', 'in', numbers).where('saleId', '!=', sale.id).execute();
    note(
      'SERIAL',
      others.length === 0,
      others.map(({ saleId }) => saleId),
    );
  }
  if (sale.reward === 'COUPON') note('COUPON', await freeCoupon(db, sale).executeTakeFirst());
  else if (codes.length > 0) note('COUPON', (await availableCoupons(db, sale, codes)).size === codes.length);

  const capped = db.selectFrom('campaigns').where('id', '=', sale.campaignId).where('budgetMinor', 'is not', null);
  const budget = await capped.select(sql<number>`budget_minor - ${usedBudget}`.as('left')).executeTakeFirst();
  if (budget) note('BUDGET', sale.rewardMinor <= budget.left);
  return checks;
}

/** Takes all that the sale needs, or nothing if one of the returned checks fails. The caller has locked its campaign. */
export async function reserve(tx: Tx, sale: SaleRow, items: Item[]): Promise<Check[]> {
  const checks = await scarcityChecks(tx, sale, items);
  if (sale.reserved || checks.some(({ passed }) => !passed)) return checks;

  const { id: saleId, campaignId } = sale;
  const claims = numbersOf(items).map((number) => ({ campaignId, number, saleId }));
  if (claims.length > 0) await tx.insertInto('claimedNumbers').values(claims).execute();
  const coupons = tx.updateTable('coupons').set({ saleId }).where('campaignId', '=', campaignId);
  const codes = couponsOf(items);
  if (sale.reward === 'COUPON') await coupons.where('id', 'in', freeCoupon(tx, sale)).execute();
  else if (codes.length > 0)
    await coupons.where(sql<boolean>`upper(code) in (select upper(unnest(${codes}::text[])))`).execute();
  await tx.updateTable('sales').set({ reserved: true }).where('id', '=', saleId).execute();
  return checks;
}

/** Frees what the sales hold. A completed sale's coupon is spent for good. */
export async function release(tx: Tx, sales: SaleRow[], { keepCoupons = false } = {}): Promise<void> {
  const ids = sales.filter(({ reserved }) => reserved).map(({ id }) => id);
  if (ids.length === 0) return;
  await tx.deleteFrom('claimedNumbers').where('saleId', '=', anyOf(ids)).execute();
  if (!keepCoupons) await tx.updateTable('coupons').set({ saleId: null }).where('saleId', '=', anyOf(ids)).execute();
  await tx.updateTable('sales').set({ reserved: false }).where('id', '=', anyOf(ids)).execute();
}
