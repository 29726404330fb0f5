// A store list may go on naming a store that was merged into another. Its row is recognised, and changes nothing.

import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { Db, Tx } from '../../platform/database/db.ts';
import type { Json } from '../../platform/database/tables.ts';
import type { Entry } from './entry.ts';
import type { KnownStore } from './known-stores.ts';
import { note } from './notes.ts';
import { quote } from './report.ts';
import type { Values } from './values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** How a store list named a store that is now part of `storeId`. */
    mergedRows: { storeId: number; brandId: number; erpNumber: string | null; cells: Json<Partial<Values>> };
  }
}

/**
 * Gives the kept store the rows of all `storeIds`. That of `leadingId` goes on maintaining it, and is compared with
 * its own last cells, so only a cell that changes later is taken over.
 */
export async function mergeImportedRows(
  tx: Tx,
  brandId: number,
  { keepId, storeIds, leadingId }: { keepId: number; storeIds: number[]; leadingId: number | undefined },
): Promise<void> {
  await tx
    .updateTable('mergedRows')
    .set({ storeId: keepId })
    .where('brandId', '=', brandId)
    .where('storeId', 'in', storeIds)
    .execute();
  await sql`
    insert into merged_rows (store_id, brand_id, erp_number, cells)
    select ${keepId}::int, brand_id, erp_number, coalesce(cells, '{}')
    from store_brands left join imported_rows using (store_id, brand_id)
    where brand_id = ${brandId} and store_id = any(${storeIds.filter((id) => id !== leadingId)}::int[])
      and num_nonnulls(erp_number, cells) > 0`.execute(tx);
  if (leadingId === keepId) return;
  await tx.deleteFrom('importedRows').where('brandId', '=', brandId).where('storeId', '=', keepId).execute();
  if (!leadingId) return;
  await tx
    .updateTable('importedRows')
    .set({ storeId: keepId })
    .where('brandId', '=', brandId)
    .where('storeId', '=', leadingId)
    .execute();
}

/** Each merged store as its row knew it, with the store that it is now part of. */
export async function loadMergedStores(
  db: Db,
  brandId: number,
  stores: KnownStore[],
): Promise<Map<KnownStore, KnownStore>> {
  const rows = await db.selectFrom('mergedRows').selectAll().where('brandId', '=', brandId).execute();
  const byId = new Map(stores.map((store) => [store.id, store]));
  return new Map(
    rows.flatMap(({ storeId, erpNumber, cells }) => {
      const kept = byId.get(storeId);
      if (!kept) return [];
      return [[{ ...kept, erpNumber, current: { ...kept.current, ...cells }, lastImported: cells }, kept] as const];
    }),
  );
}

/**
 * Returns the rows of merged stores whose kept store has a row too. Otherwise such a row stays, emptied: it still
 * shows that the store is in the list.
 */
export function setAsideMergedRows(entries: Entry[], merged: Map<KnownStore, KnownStore>): Set<Entry> {
  const inFile = new Set(entries.map(({ store }) => store));
  const setAside = new Set<Entry>();
  for (const entry of entries) {
    const kept = entry.store && merged.get(entry.store);
    if (!entry.store || !kept) continue;
    const { lastImported } = entry.store;
    entry.store = kept;
    if (entry.rejection) continue;
    if (!isDeepStrictEqual({ ...entry.values, ...lastImported }, { ...lastImported, ...entry.values })) {
      entry.warnings.push([note('store_merged', { name: quote(kept.current.name) })]);
    }
    entry.id = null;
    if (inFile.has(kept)) setAside.add(entry);
    else entry.values = {};
    inFile.add(kept);
  }
  return setAside;
}

/** Lets the row with this ID maintain the store again that it was merged into. */
export async function forgetMergedRow(tx: Tx, brandId: number, storeId: number, erpNumber: string): Promise<void> {
  await sql`delete from merged_rows
    where brand_id = ${brandId} and store_id = ${storeId} and upper(erp_number) = upper(${erpNumber})`.execute(tx);
}
