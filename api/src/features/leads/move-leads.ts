import { sql } from 'kysely';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { markLeadsChanged } from './mark-changed.ts';

/** The leads may have come from another company, whose people cannot work on them any more. */
async function settleMoved(tx: Tx, leads: { id: number }[], now: Date): Promise<void> {
  const ids = leads.map(({ id }) => id);
  if (ids.length === 0) return;
  await sql`
    update leads set assignee_id = null from stores, users
    where leads.id = ${anyOf(ids)} and stores.id = leads.store_id and users.id = leads.assignee_id
      and users.partner_id <> stores.partner_id`.execute(tx);
  await markLeadsChanged(tx, ids, now);
}

/** Hands the leads of stores that are about to go to another store. */
export async function moveLeads(tx: Tx, fromStoreIds: number[], toStoreId: number, now: Date): Promise<void> {
  const move = tx.updateTable('leads').set({ storeId: toStoreId }).where('storeId', 'in', fromStoreIds);
  await settleMoved(tx, await move.returning('id').execute(), now);
}

/** After stores have gone to another company. */
export async function handOverLeads(tx: Tx, storeIds: number[], now: Date): Promise<void> {
  if (storeIds.length === 0) return;
  await settleMoved(tx, await tx.selectFrom('leads').select('id').where('storeId', 'in', storeIds).execute(), now);
}
