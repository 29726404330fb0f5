// What only those with `stores.manage` may change of a store.
import { sql } from 'kysely';
import { type Actor, acting } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { checkPartnerInReach } from '../../core/scope.ts';
import type { Tx } from '../../platform/database/db.ts';
import { violates } from '../../platform/database/errors.ts';
import { Problem } from '../../platform/problem.ts';
import { handOverLeads } from '../leads/move-leads.ts';
import { forgetMergedRow } from '../store-import/merged-rows.ts';
import { refuseSharedStores, type StoreRow } from './lock-stores.ts';
import { saveBrandLink, updateStore } from './write-stores.ts';

const conflict = (pointer: string, code: string, detail: string): Problem =>
  new Problem(409, code, detail, [{ pointer, code, detail }]);

/** An import compares the numbers without case, and knows those of merged stores too. */
export async function changeErpNumber(
  tx: Tx,
  actor: Actor,
  storeId: number,
  brandId: number,
  erpNumber: string | null,
): Promise<void> {
  acting(actor, 'stores.manage');
  const taken = conflict('/erpnumber', 'erp_number_taken', 'Another store of the brand has this ERP number.');
  if (erpNumber) {
    const { rows } = await sql`
      select from (
        select brand_id, store_id, erp_number from store_brands
        union all select brand_id, store_id, erp_number from merged_rows
      ) as numbers
      where brand_id = ${brandId} and store_id <> ${storeId} and upper(erp_number) = upper(${erpNumber})`.execute(tx);
    if (rows.length > 0) throw taken;
    await forgetMergedRow(tx, brandId, storeId, erpNumber);
  }
  await saveBrandLink(tx, [storeId], brandId, { erpNumber }).catch((error) => {
    throw violates(error, 'store_brands_brand_id_erp_number_key') ? taken : error;
  });
}

/** Gives a store, with its leads, to a partner that has all of its brands. */
export async function moveStore(tx: Tx, identity: Actor, store: StoreRow, partnerId: number, now: Date): Promise<void> {
  const actor = acting(identity, 'stores.manage');
  await checkPartnerInReach(tx, actor, partnerId);
  await refuseSharedStores(tx, actor, [store.id]);
  const brandsOf = (id: number) => tx.selectFrom('partnerBrands').select('brandId').where('partnerId', '=', id);
  if (await brandsOf(store.partnerId).except(brandsOf(partnerId)).executeTakeFirst()) {
    throw conflict('/partnerID', 'partner_lacks_brand', "That partner lacks one of the store's brands. Add it first.");
  }
  await updateStore(tx, store.id, { partnerId }, now);
  await handOverLeads(tx, [store.id], now);
  const change = { entity: 'STORE', entityId: store.id, action: 'UPDATED', partnerId: store.partnerId } as const;
  await logChanges(tx, actor, [{ ...change, fields: ['partnerID'] }], now);
}
