import type { Tx } from '../../platform/database/db.ts';

/** Hands the leads of stores that are about to go to another store. */
export async function moveLeads(tx: Tx, fromStoreIds: number[], toStoreId: number): Promise<void> {
  await tx.updateTable('leads').set({ storeId: toStoreId }).where('storeId', 'in', fromStoreIds).execute();
}
