import { sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';
import { markLeadsChanged } from './mark-changed.ts';

/** After a store's leads have come from another company, whose people cannot work on them any more. */
async function releaseForeignAssignees(tx: Tx, storeId: number): Promise<void> {
  await sql`
    update leads set assignee_id = null from stores, users
    where leads.store_id = ${storeId} and stores.id = leads.store_id and users.id = leads.assignee_id
      and users.partner_id <> stores.partner_id`.execute(tx);
}

/** Hands the leads of stores that are about to go to another store. */
export async function moveLeads(tx: Tx, fromStoreIds: number[], toStoreId: number, now: Date): Promise<void> {
  const moved = await tx
    .updateTable('leads')
    .set({ storeId: toStoreId })
    .where('storeId', 'in', fromStoreIds)
    .returning('id')
    .execute();
  await releaseForeignAssignees(tx, toStoreId);
  await markLeadsChanged(
    tx,
    moved.map(({ id }) => id),
    now,
  );
}

/** After a store has gone to another company. */
export const handOverLeads = (tx: Tx, storeId: number, now: Date): Promise<void> =>
  moveLeads(tx, [storeId], storeId, now);
