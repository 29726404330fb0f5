import { batches } from '../../platform/batches.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { refreshListings } from '../listings/refresh-listings.ts';

export async function refreshPartnerListings(tx: Tx, partnerIds: number[], now: Date): Promise<void> {
  const stores = tx.selectFrom('stores').select('id').where('partnerId', '=', anyOf(partnerIds));
  const storeIds = (await stores.execute()).map(({ id }) => id);
  for (const batch of batches(storeIds)) await refreshListings(tx, batch, now);
}
