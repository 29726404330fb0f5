import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { brandInReach } from '../../core/scope.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { moveSales } from '../sales/move-sales.ts';
import { lockSales } from '../sales/reach.ts';
import { lockBatch } from './find-payouts.ts';
import type { Outcome } from './schemas.ts';

const wrongStatus = (detail: string): Problem => new Problem(409, 'payout_status', detail);

/** Records what the bank did. */
export async function settlePayouts(tx: Tx, actor: Actor, batchId: number, outcome: Outcome, now: Date): Promise<void> {
  const { brandId } = await lockBatch(tx, actor, batchId);
  const { status, payoutIDs } = outcome;
  const reason = status === 'FAILED' ? outcome.reason : null;
  const settled = await tx
    .updateTable('payouts')
    .set({ status, reason, settledAt: now })
    .where('batchId', '=', batchId)
    .where('status', 'in', payoutIDs && status === 'FAILED' ? ['PENDING', 'PAID'] : ['PENDING'])
    .$if(payoutIDs !== undefined, (payouts) => payouts.where('id', '=', anyOf(payoutIDs ?? [])))
    .returning('saleId')
    .execute();
  if (settled.length === 0 || settled.length < new Set(payoutIDs).size) {
    throw wrongStatus('Some of these payouts are settled already, or not in this batch.');
  }
  const saleIds = settled.map(({ saleId }) => saleId);
  await moveSales(tx, actor, saleIds, status === 'PAID' ? 'TRANSACTION_FINISHED' : 'TRANSACTION_ERROR', reason, now);
  await logChanges(
    tx,
    actor,
    [{ entity: 'PAYOUT_BATCH', entityId: batchId, action: 'UPDATED', fields: ['status'], brandId }],
    now,
  );
}

/** For a batch that never reached the bank. Its sales are ready again. */
export async function cancelBatch(tx: Tx, actor: Actor, batchId: number, now: Date): Promise<void> {
  const { brandId } = await lockBatch(tx, actor, batchId);
  const payouts = await tx.selectFrom('payouts').select(['saleId', 'status']).where('batchId', '=', batchId).execute();
  if (payouts.some(({ status }) => status !== 'PENDING')) {
    throw wrongStatus('A batch can be cancelled only while all its payouts are pending.');
  }
  await tx.updateTable('payouts').set({ status: 'CANCELLED', settledAt: now }).where('batchId', '=', batchId).execute();
  await moveSales(
    tx,
    actor,
    payouts.map(({ saleId }) => saleId),
    'READY_TO_PROCESS',
    null,
    now,
  );
  await logChanges(tx, actor, [{ entity: 'PAYOUT_BATCH', entityId: batchId, action: 'REVOKED', brandId }], now);
}

/** A failed sale waits for this, or each batch would send it to the same closed account. */
export async function retrySales(tx: Tx, actor: Actor, saleIds: number[], now: Date): Promise<void> {
  const sales = await lockSales(tx, saleIds, brandInReach(actor, 'sales.brandId'));
  if (sales.some(({ status }) => status !== 'TRANSACTION_ERROR'))
    throw wrongStatus('Only a failed payment can be tried again.');
  await moveSales(tx, actor, saleIds, 'READY_TO_PROCESS', null, now);
}

/** For erasure: blanks the consumers that these sales paid. Amounts and counts stay. */
export async function forgetPayees(tx: Tx, saleIds: number[]): Promise<void> {
  await tx
    .updateTable('payouts')
    .set({ holder: null, iban: null, bic: null, reason: null })
    .where('saleId', '=', anyOf(saleIds))
    .where('partnerId', 'is', null)
    .execute();
}
