import { sql } from 'kysely';
import { batches } from '../../platform/batches.ts';
import type { Tx } from '../../platform/database/db.ts';
import { enqueue } from '../../platform/jobs/job.ts';
import { Problem } from '../../platform/problem.ts';
import { lockCampaigns } from '../campaigns/campaigns.ts';
import { failedOf, plausibilityChecks, verdictOf } from './checks.ts';
import { factsOf, itemsOf } from './facts.ts';
import { nextStatusesOf } from './next-statuses.ts';
import { lockSales } from './reach.ts';
import { release, reserve } from './reserve.ts';
import { mailSaleNews } from './sale-mail.ts';
import { type Author, type SaleChange, settleSales, updateSale } from './settle-sales.ts';
import { isClosed, isGranted, type SaleStatus, type Stage, stageOf } from './statuses.ts';
import type { SaleRow } from './tables.ts';

const UPDATE = { event: 'sale.updated', action: 'UPDATED', fields: ['status'] } satisfies Omit<SaleChange, 'sale'>;

const ON_ENTERING: Partial<Record<Stage, Omit<SaleChange, 'sale'>>> = {
  ACTION_NEEDED: { ...UPDATE, event: 'sale.action_needed' },
  APPROVED: { event: 'sale.approved', action: 'APPROVED' },
  COMPLETED: { ...UPDATE, event: 'sale.completed' },
  DECLINED: { event: 'sale.declined', action: 'REJECTED' },
  CANCELLED: { event: 'sale.cancelled', action: 'REVERSED' },
};

const SHORTAGES = {
  SERIAL: ['number_claimed', 'another sale has claimed its serial number or IMEI'],
  COUPON: ['coupon_unavailable', 'its coupon is used, or none is left'],
  BUDGET: ['budget_exhausted', "the campaign's budget is too small"],
} as const;

function changeOf(from: SaleStatus, to: SaleStatus): Omit<SaleChange, 'sale'> {
  if (from === 'DRAFT') return { event: 'sale.submitted', action: 'REGISTERED' };
  return (stageOf(from) !== stageOf(to) && ON_ENTERING[stageOf(to)]) || UPDATE;
}

/** No reviewer can overrule a claimed number, a used coupon or the budget. */
async function reserveOrRefuse(tx: Tx, sales: SaleRow[]): Promise<void> {
  if (sales.length === 0) return;
  await lockCampaigns(
    tx,
    sales.map(({ campaignId }) => campaignId),
  );
  for (const sale of sales) {
    const [shortage] = failedOf(await reserve(tx, sale, await itemsOf(tx, sale.id)));
    if (!shortage) continue;
    const [code, cause] = SHORTAGES[shortage as keyof typeof SHORTAGES];
    throw new Problem(409, code, `Sale ${sale.id} cannot be approved: ${cause}.`);
  }
}

async function moveLocked(
  tx: Tx,
  author: Author,
  sales: SaleRow[],
  to: SaleStatus,
  reason: string | null,
  now: Date,
): Promise<SaleRow[]> {
  const stuck = sales.find((sale) => !nextStatusesOf(sale).includes(to));
  if (stuck)
    throw new Problem(409, 'invalid_transition', `Sale ${stuck.id} cannot move from ${stuck.status} to ${to}.`);
  if (isGranted(to))
    await reserveOrRefuse(
      tx,
      sales.filter(({ reserved }) => !reserved),
    );
  if (isClosed(to)) await release(tx, sales, { keepCoupons: to === 'CLAWBACK' });

  const moved = await tx
    .updateTable('sales')
    .set({
      status: to,
      statusReason: reason,
      version: sql`version + 1`,
      updatedAt: now,
      submittedAt: sql`coalesce(submitted_at, ${now})`,
      ...(isGranted(to) && { approvedAt: sql<Date>`coalesce(approved_at, ${now})` }),
    })
    .where(
      'id',
      'in',
      sales.map(({ id }) => id),
    )
    .returningAll()
    .execute();
  const entry = { toStatus: to, reason, userId: author?.userId ?? null, createdAt: now };
  const history = sales.map(({ id, status }) => ({ ...entry, saleId: id, fromStatus: status }));
  const moves = await tx.insertInto('saleMoves').values(history).returning(['id', 'saleId', 'fromStatus']).execute();

  const from = new Map(moves.map(({ saleId, fromStatus }) => [saleId, fromStatus]));
  await settleSales(
    tx,
    author,
    moved.map((sale) => ({ sale, ...changeOf(from.get(sale.id) as SaleStatus, to) })),
    now,
  );
  const moveIDs = moves.filter(({ fromStatus }) => changeOf(fromStatus, to) !== UPDATE).map(({ id }) => id);
  if (moveIDs.length > 0) await enqueue(tx, mailSaleNews, { moveIDs });
  return moved;
}

async function runChecks(tx: Tx, queued: SaleRow[], now: Date): Promise<void> {
  const sales = await moveLocked(tx, null, queued, 'VALIDATING', null, now);
  await lockCampaigns(
    tx,
    sales.map(({ campaignId }) => campaignId),
  );
  for (const sale of sales.sort((a, b) => a.id - b.id)) {
    const facts = await factsOf(tx, sale, now);
    const checks = [...(await plausibilityChecks(tx, facts)), ...(await reserve(tx, sale, facts.items))];
    const checked = await updateSale(tx, sale.id, { checks: JSON.stringify(checks) });
    await moveLocked(tx, null, [checked], verdictOf(checks), null, now);
  }
}

/**
 * Moves all of the sales or none, with history, webhooks and mail. It does not ask who may.
 * Sales that enter the queue are checked at once, and so move on.
 */
export async function moveSales(
  tx: Tx,
  author: Author,
  ids: number[],
  toStatus: SaleStatus,
  reason: string | null | undefined,
  now: Date,
): Promise<void> {
  for (const sales of batches(await lockSales(tx, ids))) {
    const moved = await moveLocked(tx, author, sales, toStatus, reason || null, now);
    if (toStatus === 'QUEUE') await runChecks(tx, moved, now);
  }
}
