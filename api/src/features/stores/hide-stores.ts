import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { actorBrand } from '../../core/scope.ts';
import type { Tx } from '../../platform/database/db.ts';
import { refreshListings } from '../listings/refresh-listings.ts';
import { changesOf, lockStores } from './lock-stores.ts';
import { saveBrandLink } from './write-stores.ts';

/** Takes stores off one brand's locator, or restores them. Restoring also brings back those that a sync dropped. */
export async function setHidden(
  tx: Tx,
  actor: Actor,
  { ids, slug, hidden }: { ids: number[]; slug?: string; hidden: boolean },
  now: Date,
): Promise<void> {
  const { id: brandId } = await actorBrand(tx, actor, slug);
  const stores = await lockStores(tx, actor, ids, brandId);
  await saveBrandLink(tx, [...new Set(ids)], brandId, hidden ? { hiddenAt: now } : { hiddenAt: null, droppedAt: null });
  await logChanges(tx, actor, changesOf(stores, hidden ? 'HIDDEN' : 'RESTORED', brandId), now);
  await refreshListings(tx, ids, now);
}
