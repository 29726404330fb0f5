import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { moveAudits } from '../audits/move-audits.ts';
import { copyDemoDevices } from '../demo-devices/copy-demo-devices.ts';
import { moveLeads } from '../leads/move-leads.ts';
import { refreshListings } from '../listings/refresh-listings.ts';
import { passSalesToStore } from '../sales/settle-sales.ts';
import { copyStoreCounts } from '../statistics/copy-store-counts.ts';
import { changesOf, lockStores, refuseSharedStores, type StoreRow } from '../stores/lock-stores.ts';
import { copyAssortments, eraseStores, updateStore } from '../stores/write-stores.ts';
import { withGainedFields } from './gained-fields.ts';
import { mergeBrandLinks, mergeRelations } from './merge-brand-links.ts';

/**
 * Makes one store of duplicates, and deletes the others. The kept store stays with its partner, and keeps its
 * approval and its Show/Hide. The others' partners remain, perhaps without a store.
 */
export async function mergeStores(tx: Tx, actor: Actor, keepId: number, otherIds: number[], now: Date): Promise<void> {
  if (otherIds.length === 0 || otherIds.includes(keepId)) {
    throw new Problem(422, 'nothing_to_merge', 'Name the store to keep, and at least one other.');
  }
  const allIds = [keepId, ...otherIds];
  const stores = await lockStores(tx, actor, allIds);
  await refuseSharedStores(tx, actor, allIds);
  const [kept, ...others] = stores.sort((a, b) => allIds.indexOf(a.id) - allIds.indexOf(b.id)) as [StoreRow];

  await updateStore(tx, keepId, withGainedFields(kept, others), now);
  await mergeRelations(tx, kept, others);
  await mergeBrandLinks(tx, kept, others, now);
  await copyAssortments(tx, otherIds, keepId);
  await copyDemoDevices(tx, otherIds, keepId);
  await copyStoreCounts(tx, otherIds, keepId);
  await moveLeads(tx, otherIds, keepId, now);
  await moveAudits(tx, otherIds, keepId);
  await passSalesToStore(tx, otherIds, kept);
  await eraseStores(tx, otherIds);

  await logChanges(tx, actor, changesOf(stores, 'MERGED'), now);
  await refreshListings(tx, allIds, now);
}

/** A store that waits for approval is merged by deciding on it, which also answers whoever registered it. */
export async function mergeApprovedStores(...merge: Parameters<typeof mergeStores>): Promise<void> {
  const [tx, actor, keepId, otherIds] = merge;
  const stores = await lockStores(tx, actor, [keepId, ...otherIds]);
  if (stores.some(({ approval }) => approval !== 'APPROVED')) {
    throw new Problem(422, 'store_not_approved', 'Only approved stores can be merged. Decide on the others first.');
  }
  await mergeStores(...merge);
}
