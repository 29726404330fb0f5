import { sql, type Updateable } from 'kysely';
import type { Identity } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { publish } from '../../core/webhooks.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { Problem } from '../../platform/problem.ts';
import type { Status, VoucherRow } from './tables.ts';

export type Author = Pick<Identity, 'userId'>;

const REFUSALS: Record<Status, string> = {
  AVAILABLE: 'has not been used',
  USED: 'has been used',
  PAID: 'has been used and paid',
  EXPIRED: 'has expired',
  CANCELLED: 'has been cancelled',
};

/** Refuses with the status that it has instead, such as `voucher_expired`. */
export function checkStatus(id: number, status: Status, wanted: Status): void {
  if (status === wanted) return;
  throw new Problem(409, `voucher_${status.toLowerCase()}`, `Voucher ${id} ${REFUSALS[status]}.`);
}

export const lockedVouchers = (tx: Tx) => tx.selectFrom('vouchers').selectAll().orderBy('id').forNoKeyUpdate();

/** Tells the change log and the webhooks. Without `fields`, the vouchers are new. */
export async function announce(
  tx: Tx,
  author: Author | null,
  vouchers: VoucherRow[],
  fields: string[] | undefined,
  now: Date,
): Promise<void> {
  const [action, type] = fields ? (['UPDATED', 'voucher.updated'] as const) : (['CREATED', 'voucher.created'] as const);
  const changes = vouchers.map(({ id, partnerId, brandId }) => ({ entityId: id, partnerId, brandId, action, fields }));
  await logChanges(
    tx,
    author,
    changes.map((change) => ({ ...change, entity: 'VOUCHER' })),
    now,
  );
  await publish(
    tx,
    vouchers.map(({ id, partnerId, brandId, version }) => ({ type, id, partnerId, brandId, version })),
    now,
  );
}

export async function changeVouchers(
  tx: Tx,
  author: Author | null,
  locked: VoucherRow[],
  change: Updateable<Tables['vouchers']>,
  now: Date,
): Promise<void> {
  const changed = await tx
    .updateTable('vouchers')
    .set({ ...change, version: sql`version + 1`, updatedAt: now })
    .where('id', '=', anyOf(locked.map(({ id }) => id)))
    .returningAll()
    .execute();
  await announce(tx, author, changed, [change.status ? 'status' : 'distributor'], now);
}

export async function moveVouchersToDistributor(
  tx: Tx,
  author: Author,
  fromId: number,
  toId: number,
  now: Date,
): Promise<void> {
  const accepted = await lockedVouchers(tx).where('distributorId', '=', fromId).execute();
  await changeVouchers(tx, author, accepted, { distributorId: toId }, now);
}
