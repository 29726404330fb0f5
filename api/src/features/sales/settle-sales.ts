import { sql } from 'kysely';
import type { Identity } from '../../core/actor.ts';
import { type Change, logChanges } from '../../core/change-log.ts';
import { publish, type WebhookEvent } from '../../core/webhooks.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { SaleColumns } from './read-purchase.ts';
import type { SaleRow } from './tables.ts';

export type Author = Pick<Identity, 'userId'> | null;

export interface SaleChange extends Pick<Change, 'action' | 'fields'> {
  sale: SaleRow;
  event: WebhookEvent['type'];
}

export const updateSale = (tx: Tx, id: number, columns: SaleColumns): Promise<SaleRow> =>
  tx.updateTable('sales').set(columns).where('id', '=', id).returningAll().executeTakeFirstOrThrow();

/** How every change to submitted sales ends: it is logged and published. */
export async function settleSales(tx: Tx, author: Author, changes: SaleChange[], now: Date): Promise<void> {
  const entries = changes.map(
    ({ sale: { id, brandId, partnerId }, action, fields }): Change => ({
      entity: 'SALE',
      entityId: id,
      action,
      fields,
      brandId,
      partnerId,
    }),
  );
  const events = changes.map(({ sale: { id, brandId, partnerId, version }, event }) => ({
    type: event,
    id,
    brandId,
    partnerId,
    version,
  }));
  await logChanges(tx, author, entries, now);
  await publish(tx, events, now);
}

/** Gives a locked sale its next version, after a change that leaves its status alone. */
export async function touchSale(tx: Tx, author: Author, id: number, fields: string[], now: Date): Promise<void> {
  const update = tx.updateTable('sales').set({ version: sql`version + 1`, updatedAt: now }).where('id', '=', id);
  const sale = await update.returningAll().executeTakeFirstOrThrow();
  if (sale.status !== 'DRAFT')
    await settleSales(tx, author, [{ sale, event: 'sale.updated', action: 'UPDATED', fields }], now);
}

/** For merged stores. A sale of another partner than the heir's keeps just the store's name. */
export async function passSalesToStore(
  tx: Tx,
  storeIds: number[],
  heir: { id: number; partnerId: number },
): Promise<void> {
  await tx
    .updateTable('sales')
    .set({ storeId: heir.id })
    .where('storeId', 'in', storeIds)
    .where(sql<boolean>`coalesce(partner_id, ${heir.partnerId}) = ${heir.partnerId}`)
    .execute();
}
