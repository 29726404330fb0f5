import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, brandInReach, inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { maskIban } from '../bank-accounts/iban.ts';
import { describePayee } from './due-sales.ts';
import type { Batch, Payout, PayoutsQuery } from './schemas.ts';
import type { PayoutStatus } from './tables.ts';

export const referenceOf = (payoutId: number): string => `PAYOUT-${payoutId}`;

export async function findPayouts(db: Db, actor: Actor, query: PayoutsQuery): Promise<ListSource<Payout>> {
  const { q, brand, batchID, partnerID, status, from, to, sortOrder } = query;
  const conditions = [
    inReachThroughBrand(actor, 'payouts.partnerId', 'payoutBatches.brandId'),
    (brand || !batchID) && sql`payout_batches.brand_id = ${(await actorBrand(db, actor, brand)).id}`,
    containsWords(q?.replace(/payout-/i, ''), ['payouts.id', 'saleId', 'holder', 'partners.name', 'campaigns.name']),
    batchID && sql`batch_id = ${batchID}`,
    partnerID && sql`payouts.partner_id = ${partnerID}`,
    status?.length && sql`payouts.status = any(${status}::text[])`,
    from && sql`execution_date >= ${from}`,
    to && sql`execution_date <= ${to}`,
  ];
  const matches = db
    .selectFrom('payouts')
    .innerJoin('payoutBatches', 'payoutBatches.id', 'batchId')
    .innerJoin('sales', 'sales.id', 'saleId')
    .innerJoin('campaigns', 'campaigns.id', 'campaignId')
    .leftJoin('partners', 'partners.id', 'payouts.partnerId')
    .selectAll('payouts')
    .select([
      'payoutBatches.currency',
      'executionDate',
      'campaignId',
      'campaigns.name as campaignName',
      'partners.name as partnerName',
    ])
    .where(sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`);
  return queryList(
    matches,
    { sorts: { ID: 'payouts.id', AMOUNT: 'amountMinor' }, sortOrder, id: 'payouts.id' },
    (rows) =>
      rows.map((row) => ({
        id: row.id,
        reference: referenceOf(row.id),
        batchID: row.batchId,
        saleID: row.saleId,
        campaign: { id: row.campaignId, name: row.campaignName },
        ...describePayee(row),
        amount: { amountMinor: row.amountMinor, currency: row.currency },
        status: row.status,
        reason: row.reason,
        executionDate: row.executionDate,
        settledAt: row.settledAt?.toISOString() ?? null,
      })),
  );
}

const batchesInReach = (db: Db, actor: Actor) =>
  db.selectFrom('payoutBatches').selectAll().where(brandInReach(actor, 'payoutBatches.brandId'));

export type BatchRow = Awaited<ReturnType<ReturnType<typeof batchesInReach>['execute']>>[number];

async function describeBatches(db: Db, rows: BatchRow[]): Promise<Batch[]> {
  const sums = await db
    .selectFrom('payouts')
    .select(['batchId', 'status', sql<number>`count(*)`.as('count'), sql<number>`sum(amount_minor)::bigint`.as('sum')])
    .where('batchId', '=', anyOf(rows.map(({ id }) => id)))
    .groupBy(['batchId', 'status'])
    .execute();
  return rows.map(({ id, currency, payerName, payerIban, executionDate, createdAt }) => {
    const own = sums.filter(({ batchId }) => batchId === id);
    const counted = (wanted: PayoutStatus): number => own.find(({ status }) => status === wanted)?.count ?? 0;
    return {
      id,
      status: counted('CANCELLED') > 0 ? 'CANCELLED' : counted('PENDING') > 0 ? 'OPEN' : 'SETTLED',
      total: { amountMinor: own.reduce((total, { sum }) => total + sum, 0), currency },
      count: own.reduce((total, { count }) => total + count, 0),
      pending: counted('PENDING'),
      paid: counted('PAID'),
      failed: counted('FAILED'),
      payer: { owner: payerName, maskedIban: maskIban(payerIban) },
      executionDate,
      createdAt: createdAt.toISOString(),
    };
  });
}

export async function readBatch(db: Db, actor: Actor, id: number): Promise<Batch> {
  const [batch] = await describeBatches(db, await batchesInReach(db, actor).where('id', '=', id).execute());
  if (!batch) throw notFound('batch');
  return batch;
}

export const findBatches = (db: Db, actor: Actor, brandId: number, sortOrder: string): ListSource<Batch> =>
  queryList(batchesInReach(db, actor).where('brandId', '=', brandId), { sorts: {}, sortOrder, id: 'id' }, (rows) =>
    describeBatches(db, rows),
  );

/** Holds the batch until the transaction ends. */
export async function lockBatch(db: Db, actor: Actor, id: number): Promise<BatchRow> {
  const batch = await batchesInReach(db, actor).where('id', '=', id).forUpdate().executeTakeFirst();
  if (!batch) throw notFound('batch');
  return batch;
}
