import { type Actor, acting } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { eraseLeadsOfStores } from '../leads/erase-leads.ts';
import { moveLeads } from '../leads/move-leads.ts';
import { refreshListings } from '../listings/refresh-listings.ts';
import { changesOf, lockStores, refuseSharedStores, type StoreRow } from './lock-stores.ts';
import type { StoreDeletion } from './schemas.ts';
import { eraseStores } from './write-stores.ts';

/** The next import would bring a deleted store back, and no longer hidden. */
async function refuseHiddenStores(tx: Tx, ids: number[]): Promise<void> {
  const links = tx.selectFrom('storeBrands').select('storeId').where('storeId', 'in', ids);
  if (await links.where('hiddenAt', 'is not', null).executeTakeFirst()) {
    throw new Problem(409, 'store_hidden', 'A brand has hidden this store. Ask its staff to delete or restore it.');
  }
}

async function settleLeads(tx: Tx, actor: Actor, deletion: StoreDeletion, now: Date): Promise<void> {
  const { ids, moveLeadsToID, deleteLeads } = deletion;
  const owners = await tx
    .selectFrom('leads')
    .innerJoin('stores', 'stores.id', 'leads.storeId')
    .select(['stores.partnerId', 'leads.brandId'])
    .distinct()
    .where('storeId', 'in', ids)
    .execute();
  if (owners.length === 0) return;

  if (moveLeadsToID) {
    const [heir] = (await lockStores(tx, actor, [moveLeadsToID])) as [StoreRow];
    if (ids.includes(heir.id) || owners.some(({ partnerId }) => partnerId !== heir.partnerId)) {
      const detail = 'Leads can only go to a remaining store of the partner that they were sent to.';
      throw new Problem(422, 'invalid_heir', detail, [{ pointer: '/moveLeadsToID', code: 'invalid_heir', detail }]);
    }
    return moveLeads(tx, ids, heir.id, now);
  }
  if (!deleteLeads) {
    throw new Problem(409, 'store_has_leads', 'There are leads. Give `moveLeadsToID`, or `deleteLeads` to lose them.');
  }
  if (owners.some(({ brandId }) => !actor.brandIds.includes(brandId))) {
    throw new Problem(409, 'leads_out_of_reach', 'Some leads are of a former brand. Move them to another store.');
  }
  await eraseLeadsOfStores(tx, acting(actor, 'leads.write'), ids, now);
}

/** Deletes all of the stores or none. Leads are moved or deleted only when the caller says which. */
export async function deleteStores(tx: Tx, actor: Actor, deletion: StoreDeletion, now: Date): Promise<void> {
  const { ids } = deletion;
  const stores = await lockStores(tx, actor, ids);
  await refuseSharedStores(tx, actor, ids);
  if (actor.reach === 'COMPANY') await refuseHiddenStores(tx, ids);
  await settleLeads(tx, actor, deletion, now);
  await eraseStores(tx, ids);
  await logChanges(tx, actor, changesOf(stores, 'DELETED'), now);
  await refreshListings(tx, ids, now);
}
