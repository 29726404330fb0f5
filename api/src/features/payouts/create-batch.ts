import type { Actor } from '../../core/actor.ts';
import type { Brand } from '../../core/brands.ts';
import { logChanges } from '../../core/change-log.ts';
import { batches } from '../../platform/batches.ts';
import { addToDate, utcDate } from '../../platform/clock.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { readBankDetails } from '../bank-accounts/bank-details.ts';
import { moveSales } from '../sales/move-sales.ts';
import { lockSales } from '../sales/reach.ts';
import { dueSales } from './due-sales.ts';
import { MOST_PAYOUTS, type NewBatch } from './schemas.ts';

function checkExecutionDate(date: string, now: Date): void {
  // West of Greenwich, today is UTC's yesterday for some hours.
  if (date >= addToDate(utcDate(now), { days: -1 }) && date <= addToDate(utcDate(now), { months: 12 })) return;
  throw invalidInput([
    { pointer: '/executionDate', code: 'date_out_of_range', detail: 'Must be between today and a year from now' },
  ]);
}

/** Reads the sales again once they are locked: another batch may have taken some in between. */
async function lockReadySales(tx: Tx, brandId: number, { currency, saleIDs }: NewBatch) {
  const ready = (ids?: number[]) =>
    dueSales(tx, brandId)
      .selectAll()
      .where('currency', '=', currency)
      .where('obstacle', 'is', null)
      .$if(ids !== undefined, (sales) => sales.where('id', '=', anyOf(ids ?? [])))
      .orderBy('id')
      .limit(MOST_PAYOUTS)
      .execute();
  const candidates = (await ready(saleIDs)).map(({ id }) => id);
  await lockSales(tx, candidates);
  const sales = await ready(candidates);

  const found = new Set(sales.map(({ id }) => id));
  const missing = saleIDs?.filter((id) => !found.has(id)) ?? [];
  if (missing.length > 0) {
    throw new Problem(
      409,
      'sales_not_ready',
      `These sales are not ready to be paid in ${currency}: ${missing.slice(0, 20).join(', ')}.`,
    );
  }
  if (sales.length === 0) throw new Problem(409, 'nothing_to_pay', `No sale is ready to be paid in ${currency}.`);
  return sales;
}

/** Returns the batch's id. */
export async function createBatch(tx: Tx, actor: Actor, brand: Brand, form: NewBatch, now: Date): Promise<number> {
  const { currency, executionDate = utcDate(now) } = form;
  checkExecutionDate(executionDate, now);
  const payer = await readBankDetails(tx, form.payer, '/payer');
  const sales = await lockReadySales(tx, brand.id, form);

  const { id } = await tx
    .insertInto('payoutBatches')
    .values({
      brandId: brand.id,
      currency,
      payerName: payer.owner,
      payerIban: payer.iban,
      payerBic: payer.bic,
      executionDate,
      authorId: actor.userId,
      createdAt: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const payouts = sales.map(({ id: saleId, partnerId, rewardMinor, holder, iban, bic, campaignName }) => ({
    batchId: id,
    saleId,
    partnerId,
    amountMinor: rewardMinor,
    holder,
    iban,
    bic,
    remittance: `${brand.name} ${saleId} ${campaignName}`,
    status: 'PENDING' as const,
  }));
  for (const part of batches(payouts)) await tx.insertInto('payouts').values(part).execute();
  await moveSales(
    tx,
    actor,
    sales.map((sale) => sale.id),
    'TRANSACTION_PROCESSING',
    null,
    now,
  );
  await logChanges(tx, actor, [{ entity: 'PAYOUT_BATCH', entityId: id, action: 'CREATED', brandId: brand.id }], now);
  return id;
}
