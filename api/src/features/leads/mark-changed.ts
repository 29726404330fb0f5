import { sql } from 'kysely';
import { publish } from '../../core/webhooks.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';

/** Ends every change of a lead, so that `updatedSince` and webhooks learn of it. */
export async function markLeadsChanged(tx: Tx, ids: number[], now: Date): Promise<void> {
  const leads = await tx
    .updateTable('leads')
    .from('stores')
    .set({ version: sql`leads.version + 1`, updatedAt: now })
    .whereRef('stores.id', '=', 'leads.storeId')
    .where('leads.id', '=', anyOf(ids))
    .returning(['leads.id', 'leads.version', 'leads.brandId', 'stores.partnerId'])
    .execute();
  await publish(
    tx,
    leads.map((lead) => ({ ...lead, type: 'lead.updated' })),
    now,
  );
}
