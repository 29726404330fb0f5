// A use case that calls these ends with `refreshListings`.

import { sql } from 'kysely';
import { batches } from '../../platform/batches.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { releaseAudits } from '../audits/move-audits.ts';
import { NO_HOURS } from '../opening-hours/schemas.ts';
import type { StoreFields } from './tables.ts';

export type NewStore = Partial<StoreFields> &
  Pick<StoreFields, 'partnerId' | 'name' | 'country' | 'timeZone' | 'approval' | 'source'> & {
    erpNumber?: string | null;
  };

export interface Assortment {
  storeId: number;
  productIds: number[];
  classIds: number[];
}

/** Creates a batch of stores, and returns their ids in the same order. */
export async function createStores(tx: Tx, brandId: number, stores: NewStore[], now: Date): Promise<number[]> {
  if (stores.length === 0) return [];
  const rows = stores.map(({ erpNumber: _, hours = NO_HOURS, categories = [], services = [], ...fields }) => ({
    ...fields,
    hours: JSON.stringify(hours),
    categories,
    services,
    visible: fields.visible ?? true,
    createdAt: now,
    updatedAt: now,
  }));
  const ids = (await tx.insertInto('stores').values(rows).returning('id').execute()).map(({ id }) => id);
  await tx
    .insertInto('storeBrands')
    .values(ids.map((storeId, index) => ({ storeId, brandId, erpNumber: stores[index]?.erpNumber ?? null })))
    .execute();
  return ids;
}

export async function updateStore(tx: Tx, id: number, changes: Partial<StoreFields>, now: Date): Promise<void> {
  await tx
    .updateTable('stores')
    .set({ ...changes, hours: changes.hours && JSON.stringify(changes.hours), updatedAt: now })
    .where('id', '=', id)
    .execute();
}

/** Changes a batch of stores in one statement. A field that a change lacks keeps its value. */
export async function updateStores(
  tx: Tx,
  changes: (Partial<Omit<StoreFields, 'approval' | 'source'>> & { id: number })[],
  now: Date,
): Promise<void> {
  if (changes.length === 0) return;
  const records = changes.map(({ partnerId, timeZone, ...rest }) => ({
    ...rest,
    partner_id: partnerId,
    time_zone: timeZone,
  }));
  const columns = sql`partner_id, name, street, nr, complement, zipcode, city, state, country, lat, lng, precision,
    time_zone, phone, fax, email, type, homepage, description, image, hours, categories, services, visible`;
  await sql`
    update stores set updated_at = ${now}, (${columns}) = (select ${columns} from jsonb_populate_record(stores, change))
    from jsonb_array_elements(${JSON.stringify(records)}::jsonb) as change
    where stores.id = (change->>'id')::int and stores.id = any(${changes.map(({ id }) => id)}::int[])`.execute(tx);
}

export async function setErpNumbers(
  tx: Tx,
  brandId: number,
  numbers: { storeId: number; erpNumber: string }[],
): Promise<void> {
  if (numbers.length === 0) return;
  await tx
    .insertInto('storeBrands')
    .values(numbers.map((number) => ({ ...number, brandId })))
    .onConflict((conflict) =>
      conflict.columns(['storeId', 'brandId']).doUpdateSet((row) => ({ erpNumber: row.ref('excluded.erpNumber') })),
    )
    .execute();
}

/** Hides stores for one brand, or with `null` shows them again. The partner's own Show/Hide is not touched. */
export async function setDropped(tx: Tx, brandId: number, storeIds: number[], droppedAt: Date | null): Promise<void> {
  if (storeIds.length === 0) return;
  await tx
    .updateTable('storeBrands')
    .set({ droppedAt })
    .where('brandId', '=', brandId)
    .where('storeId', 'in', storeIds)
    .execute();
}

export async function replaceAssortments(tx: Tx, brandId: number, assortments: Assortment[]): Promise<void> {
  if (assortments.length === 0) return;
  const storeIds = assortments.map(({ storeId }) => storeId);
  await tx.deleteFrom('assortments').where('brandId', '=', brandId).where('storeId', 'in', storeIds).execute();
  const rows = assortments.flatMap(({ storeId, productIds, classIds }) => [
    ...[...new Set(productIds)].map((productId) => ({ storeId, brandId, productId })),
    ...[...new Set(classIds)].map((classId) => ({ storeId, brandId, classId })),
  ]);
  for (const batch of batches(rows, 2000)) await tx.insertInto('assortments').values(batch).execute();
}

export async function copyAssortments(tx: Tx, fromStoreIds: number[], toStoreId: number): Promise<void> {
  await sql`
    insert into assortments (store_id, brand_id, product_id, class_id)
    select ${toStoreId}::int, brand_id, product_id, class_id from assortments where store_id = any(${fromStoreIds}::int[])
    on conflict do nothing`.execute(tx);
}

/** Starts or changes what a brand knows of each store. */
export async function saveBrandLink(
  tx: Tx,
  storeIds: number[],
  brandId: number,
  link: Partial<Omit<Tables['storeBrands'], 'storeId' | 'brandId'>>,
): Promise<void> {
  if (storeIds.length === 0) return;
  await tx
    .insertInto('storeBrands')
    .values(storeIds.map((storeId) => ({ ...link, storeId, brandId })))
    .onConflict((conflict) => conflict.columns(['storeId', 'brandId']).doUpdateSet({ ...link, brandId }))
    .execute();
}

/** Their leads must have been dealt with. Their audits stay, and all else goes with them. */
export async function eraseStores(tx: Tx, ids: number[]): Promise<void> {
  await releaseAudits(tx, ids);
  await tx.deleteFrom('stores').where('id', 'in', ids).execute();
}
