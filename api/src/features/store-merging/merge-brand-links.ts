import { sql } from 'kysely';
import { groupBy } from '../../platform/batches.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { saveRelation } from '../partners/write-partners.ts';
import { mergeImportedRows } from '../store-import/merged-rows.ts';
import type { StoreRow } from '../stores/lock-stores.ts';
import { saveBrandLink, updateStore } from '../stores/write-stores.ts';

/** A store is listed through its partner, so the kept one's partner needs each brand that the others' have. */
export async function mergeRelations(tx: Tx, kept: StoreRow, others: StoreRow[]): Promise<void> {
  const missing = await tx
    .selectFrom('partnerBrands')
    .distinctOn('brandId')
    .select(['brandId', 'tier', 'contractEnd', 'certifiedUntil', 'accountManagerId'])
    .where('partnerId', '=', anyOf(others.map(({ partnerId }) => partnerId)))
    .where('active', '=', true)
    .where(
      'brandId',
      'not in',
      tx.selectFrom('partnerBrands').select('brandId').where('partnerId', '=', kept.partnerId),
    )
    .orderBy('brandId')
    .orderBy('partnerId')
    .execute();
  if (missing.length === 0) return;
  const bystander = await tx
    .selectFrom('stores')
    .select('id')
    .where('partnerId', '=', kept.partnerId)
    .where('id', 'not in', [kept.id, ...others.map(({ id }) => id)])
    .limit(1)
    .executeTakeFirst();
  if (bystander) {
    throw new Problem(
      409,
      'partner_lacks_brand',
      "The kept store's partner lacks a brand of the other stores. Add that brand to the partner first.",
    );
  }
  for (const { brandId, ...relation } of missing) await saveRelation(tx, kept.partnerId, brandId, relation);
}

/** For each brand, gives the kept store one ERP number and one row of the store list, and remembers the rest. */
export async function mergeBrandLinks(tx: Tx, kept: StoreRow, others: StoreRow[], now: Date): Promise<void> {
  const stores = [kept, ...others];
  const storeIds = stores.map(({ id }) => id);
  const links = await tx
    .selectFrom('storeBrands as link')
    .leftJoin('importedRows as row', (join) =>
      join.onRef('row.storeId', '=', 'link.storeId').onRef('row.brandId', '=', 'link.brandId'),
    )
    .selectAll('link')
    .select(sql<boolean>`"row".cells is not null`.as('hasRow'))
    .where('link.storeId', 'in', storeIds)
    .orderBy(sql`array_position(${storeIds}::int[], link.store_id)`)
    .execute();

  for (const [brandId, ofBrand] of groupBy(links, (link) => link.brandId)) {
    // A row that has left the store list must not take a store with it that is still there.
    const gone = new Set(ofBrand.filter(({ droppedAt }) => droppedAt).map(({ storeId }) => storeId));
    const alive = stores.find(({ id }) => !gone.has(id));
    const current = alive ? ofBrand.filter(({ storeId }) => !gone.has(storeId)) : ofBrand;
    const leading = current.find(({ erpNumber }) => erpNumber) ?? current.find(({ hasRow }) => hasRow);

    await saveBrandLink(tx, [kept.id], brandId, { droppedAt: alive ? null : ofBrand[0]?.droppedAt });
    await mergeImportedRows(tx, brandId, { keepId: kept.id, storeIds, leadingId: leading?.storeId });
    if (leading) await saveBrandLink(tx, [leading.storeId], brandId, { erpNumber: null });
    await saveBrandLink(tx, [kept.id], brandId, { erpNumber: leading?.erpNumber ?? null });
    if (alive && gone.has(kept.id)) await updateStore(tx, kept.id, { source: alive.source }, now);
  }
}
