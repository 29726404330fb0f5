import type { Tx } from '../../platform/database/db.ts';

/** Deletes a partner that was never approved, and has neither stores nor users. */
export async function eraseNewcomer(tx: Tx, id: number): Promise<void> {
  await tx.deleteFrom('partnerBrands').where('partnerId', '=', id).execute();
  await tx.deleteFrom('partners').where('id', '=', id).execute();
}
