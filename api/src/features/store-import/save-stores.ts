import { sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';
import { handOverLeads } from '../leads/move-leads.ts';
import { refreshListings } from '../listings/refresh-listings.ts';
import { createPartners, renamePartners, updateRelations } from '../partners/write-partners.ts';
import {
  createStores,
  type NewStore,
  replaceAssortments,
  setDropped,
  setErpNumbers,
  updateStores,
} from '../stores/write-stores.ts';
import type { PlannedPartner, PlannedStore } from './plan.ts';
import { changesStore, gainsId } from './plan-import.ts';
import { type Goods, OWN_VALUES, pick } from './values.ts';

export interface Saving {
  brandId: number;
  now: Date;
  /** The ids of new products, by their interim ones. */
  productIds: Map<number, number>;
  /** The partners that earlier batches have dealt with, and their ids. */
  partnerIds: Map<PlannedPartner, number>;
}

type SavedStore = PlannedStore & { storeId: number };

/** Saves the partners that no earlier batch has, and returns the stores whose listings that changes. */
async function savePartners(tx: Tx, rows: PlannedStore[], { brandId, now, partnerIds }: Saving): Promise<number[]> {
  const partners = [...new Set(rows.map(({ partner }) => partner))].filter((partner) => !partnerIds.has(partner));
  const fresh = partners.flatMap((partner) =>
    partner.id ? [] : { ...partner, partner, approval: 'APPROVED' as const },
  );
  const known = partners.flatMap((partner) => (partner.id ? { ...partner, partner, id: partner.id } : []));
  for (const { partner, id } of [...(await createPartners(tx, brandId, fresh, now)), ...known])
    partnerIds.set(partner, id);

  await renamePartners(
    tx,
    known.filter(({ isRenamed }) => isRenamed),
  );
  const changed = known.filter(({ relation }) => Object.keys(relation).length > 0);
  if (changed.length === 0) return [];
  await updateRelations(
    tx,
    brandId,
    changed.map(({ id, relation }) => ({ ...relation, partnerId: id })),
  );
  const stores = await tx
    .selectFrom('stores')
    .select('id')
    .where(
      'partnerId',
      'in',
      changed.map(({ id }) => id),
    )
    .execute();
  return stores.map(({ id }) => id);
}

async function saveFields(tx: Tx, rows: PlannedStore[], { brandId, now, partnerIds }: Saving): Promise<SavedStore[]> {
  const gainsPartner = ({ partner, entry }: PlannedStore): boolean =>
    partnerIds.get(partner) !== entry.store?.partnerId;
  const fieldsOf = (row: PlannedStore): Partial<NewStore> => ({
    ...pick(row.changes, OWN_VALUES),
    ...row.position,
    partnerId: gainsPartner(row) ? partnerIds.get(row.partner) : undefined,
  });
  const fresh = rows.filter(({ entry }) => !entry.store);
  const newStores = fresh.map((row) => ({
    ...fieldsOf(row),
    erpNumber: row.entry.id,
    approval: 'APPROVED',
    source: 'IMPORT',
  }));
  const ids = await createStores(tx, brandId, newStores as NewStore[], now);

  const known = rows.flatMap((row) => (row.entry.store ? { ...row, storeId: row.entry.store.id } : []));
  await updateStores(
    tx,
    known.filter(changesStore).map((row) => ({ ...fieldsOf(row), id: row.storeId })),
    now,
  );
  await handOverLeads(
    tx,
    known.filter(gainsPartner).map(({ storeId }) => storeId),
    now,
  );
  await setErpNumbers(
    tx,
    brandId,
    known.flatMap(({ entry, storeId }) => (entry.id && gainsId(entry) ? { storeId, erpNumber: entry.id } : [])),
  );
  await setDropped(
    tx,
    brandId,
    known.filter(({ entry }) => entry.store?.isDropped).map(({ storeId }) => storeId),
    null,
  );
  return [...fresh.map((row, index) => ({ ...row, storeId: ids[index] as number })), ...known];
}

const withRealIds = ({ productIds, classIds }: Goods, saving: Saving): Goods => ({
  productIds: productIds.map((id) => saving.productIds.get(id) ?? id).sort((a, b) => a - b),
  classIds,
});

async function rememberRows(tx: Tx, rows: SavedStore[], saving: Saving): Promise<void> {
  const records = rows.map(({ storeId, awaitsGeocoder, entry: { values } }) => ({
    storeId,
    awaitsGeocoder,
    cells: { ...values, products: values.products && withRealIds(values.products, saving) },
  }));
  await sql`
    insert into imported_rows (store_id, cells, awaits_geocoder, brand_id)
    select *, ${saving.brandId}::int from jsonb_to_recordset(${JSON.stringify(records)}::jsonb)
      as record ("storeId" int, cells jsonb, "awaitsGeocoder" boolean)
    on conflict (store_id, brand_id) do update
      set cells = imported_rows.cells || excluded.cells, awaits_geocoder = excluded.awaits_geocoder`.execute(tx);
}

/** Saves a batch of rows together with the memory of them, so that an interrupted import can be run again. */
export async function saveStores(tx: Tx, rows: PlannedStore[], saving: Saving): Promise<void> {
  const storesOfPartners = await savePartners(tx, rows, saving);
  const saved = await saveFields(tx, rows, saving);
  await replaceAssortments(
    tx,
    saving.brandId,
    saved.flatMap(({ storeId, changes }) =>
      changes.products ? { storeId, ...withRealIds(changes.products, saving) } : [],
    ),
  );
  await rememberRows(tx, saved, saving);
  const changed = saved.filter(changesStore).map(({ storeId }) => storeId);
  await refreshListings(tx, [...new Set([...changed, ...storesOfPartners])], saving.now);
}
