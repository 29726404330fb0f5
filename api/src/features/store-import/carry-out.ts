import { sql } from 'kysely';
import { batches } from '../../platform/batches.ts';
import { type Db, inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { refreshListRows } from '../list-rows/refresh-list-rows.ts';
import { refreshListings } from '../listings/refresh-listings.ts';
import { setDropped } from '../stores/write-stores.ts';
import type { ImportPlan } from './plan.ts';
import type { OnProgress } from './progress.ts';
import { saveNames } from './save-names.ts';
import { type Saving, saveStores } from './save-stores.ts';

const BATCH = 250;
const ROWS_BETWEEN_STATISTICS = 10_000;

/** The embedded database never counts its rows by itself, and would plan its queries for empty tables. */
async function updateStatistics(db: Db): Promise<void> {
  await sql`analyze stores (id, partner_id, country, zipcode), store_brands (store_id, brand_id), partners (id),
    partner_brands (partner_id, brand_id), imported_rows (store_id, brand_id), assortments, listings (store_id)`.execute(
    db,
  );
}

/** Saves a plan in short batches. Make the plan and carry it out within one `inTurn`. */
export async function carryOut({ db, clock }: Platform, plan: ImportPlan, onProgress?: OnProgress): Promise<void> {
  const { brandId, stores, toHide } = plan;
  const saving: Saving = { brandId, now: clock(), productIds: await saveNames(db, plan), partnerIds: new Map() };
  let done = 0;
  for (const rows of batches(stores, BATCH)) {
    await inTransaction(db, (tx) => saveStores(tx, rows, saving));
    done += rows.length;
    onProgress?.({ step: 'Saving', done, total: stores.length });
    if (done % ROWS_BETWEEN_STATISTICS === 0 || (done === stores.length && done > BATCH)) await updateStatistics(db);
  }
  for (const storeIds of batches(toHide.map(({ id }) => id))) {
    await inTransaction(db, async (tx) => {
      await setDropped(tx, brandId, storeIds, saving.now);
      await refreshListings(tx, storeIds, saving.now);
    });
  }
  // After fewer, the next list does it without a noticeable wait.
  if (stores.length >= ROWS_BETWEEN_STATISTICS) await refreshListRows(db);
}
