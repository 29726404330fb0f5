import type { Identity } from '../../core/actor.ts';
import { type Change, logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';

/** Deletes the leads of stores that are about to go, with their notes and replies. */
export async function eraseLeadsOfStores(tx: Tx, author: Identity, storeIds: number[], now: Date): Promise<void> {
  const leads = await tx
    .deleteFrom('leads')
    .using('stores')
    .whereRef('stores.id', '=', 'leads.storeId')
    .where('stores.id', 'in', storeIds)
    .returning(['leads.id as entityId', 'leads.brandId', 'stores.partnerId'])
    .execute();
  await logChanges(
    tx,
    author,
    leads.map((lead): Change => ({ ...lead, entity: 'LEAD', action: 'DELETED' })),
    now,
  );
}
