import type { Actor } from '../../core/actor.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { moveSales } from './move-sales.ts';
import { reviewerMovesOf } from './next-statuses.ts';
import { lockSale, lockSales, saleOpen } from './reach.ts';
import type { Move, ShipmentInput } from './schemas.ts';
import { touchSale, updateSale } from './settle-sales.ts';
import { needsReason, PAYABLE_STATUSES } from './statuses.ts';

export async function reviewSales(
  tx: Tx,
  actor: Actor,
  ids: number[],
  { status, reason }: Move,
  now: Date,
): Promise<void> {
  if (needsReason(status) && !reason) {
    throw invalidInput([{ pointer: '/reason', code: 'required', detail: 'This move needs a reason' }]);
  }
  const stuck = (await lockSales(tx, ids, saleOpen(actor))).find((sale) => !reviewerMovesOf(sale).includes(status));
  if (stuck)
    throw new Problem(409, 'invalid_transition', `You cannot move sale ${stuck.id} from ${stuck.status} to ${status}.`);
  await moveSales(tx, actor, ids, status, reason, now);
}

/** Notes that a gift is on its way, which finishes the sale. A second call corrects the tracking. */
export async function shipGift(tx: Tx, actor: Actor, id: number, input: ShipmentInput, now: Date): Promise<void> {
  const { reward, status, shipment } = await lockSale(tx, actor, id);
  const isWaiting = PAYABLE_STATUSES.includes(status);
  const isShipped = status === 'TRANSACTION_FINISHED';
  if (reward !== 'GIFT' || !(isWaiting || isShipped || status === 'TRANSACTION_PROCESSING')) {
    throw new Problem(409, 'nothing_to_ship', 'Only an approved gift can be shipped.');
  }
  const shippedAt = (isShipped && shipment?.shippedAt) || now.toISOString();
  const tracking = { trackingNumber: input.trackingNumber || null, trackingUrl: input.trackingUrl ?? null };
  await updateSale(tx, id, { shipment: { carrier: input.carrier, ...tracking, shippedAt } });
  if (isShipped) return touchSale(tx, actor, id, ['shipment'], now);
  if (isWaiting) await moveSales(tx, actor, [id], 'TRANSACTION_PROCESSING', null, now);
  await moveSales(tx, actor, [id], 'TRANSACTION_FINISHED', null, now);
}
