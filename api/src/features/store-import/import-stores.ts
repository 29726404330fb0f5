import { sql } from 'kysely';
import { batches } from '../../platform/batches.ts';
import { type Db, inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { refreshListings } from '../listings/refresh-listings.ts';
import { setDropped } from '../stores/write-stores.ts';
import type { ImportPlan } from './plan.ts';
import { type ImportOptions, planImport } from './plan-import.ts';
import type { OnProgress } from './progress.ts';
import type { StoreFile } from './read-store-file.ts';
import type { ImportReport } from './report.ts';
import { saveNames } from './save-names.ts';
import { type Saving, saveStores } from './save-stores.ts';
import { inTurn } from './take-turns.ts';

const BATCH = 250;
const ROWS_BETWEEN_STATISTICS = 10_000;

/** The embedded database never counts its rows by itself, and would plan its queries for empty tables. */
async function updateStatistics(db: Db): Promise<void> {
  await sql`analyze stores (id, partner_id, country, zipcode), store_brands (store_id, brand_id), partners (id),
    partner_brands (partner_id, brand_id), imported_rows (store_id, brand_id), assortments, listings (store_id)`.execute(
    db,
  );
}

async function carryOut({ db, clock }: Platform, plan: ImportPlan, onProgress?: OnProgress): Promise<void> {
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
}

/** Brings a brand's stores in line with a store list. It decides everything first, and then saves in short batches. */
export function importStores(platform: Platform, file: StoreFile, options: ImportOptions): Promise<ImportReport> {
  return inTurn(platform, options.brandId, async () => {
    const plan = await planImport(platform, file, options);
    await carryOut(platform, plan, options.onProgress);
    return plan.report;
  });
}
