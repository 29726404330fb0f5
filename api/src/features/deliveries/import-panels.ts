import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { actorBrand } from '../../core/scope.ts';
import { PREVIEWED_ROWS } from '../../http/imports.ts';
import { batches } from '../../platform/batches.ts';
import { type Db, inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { distributorsActedFor } from '../distributors/find-distributors.ts';
import { loadSerialPrefixes } from '../projects/serial-keys.ts';
import { readSerial } from '../projects/serials.ts';
import { verifyDeliveredPanels } from '../projects/verify-panels.ts';
import { nameKey } from '../store-import/names.ts';
import { loadModels } from './models.ts';
import type { Finding, PanelLine } from './panel-lines.ts';
import { type Importer, planPanel, type Step } from './plan-panel.ts';
import { type KeyedLine, LineScreen } from './screen-lines.ts';
import { storedPanels } from './stored-panels.ts';
import { lockDeliveries, PANELS_PER_BATCH, saveDeliveredPanels } from './write-deliveries.ts';

const BATCHES_BETWEEN_STATISTICS = 20;

export interface ImportOptions {
  brand?: string;
  distributorID?: number;
  dryRun: boolean;
}

export interface ImportResult extends Record<Step['outcome'], number> {
  rejected: Finding[];
  warnings: Finding[];
  firstChanges: Step[];
}

async function importerOf(db: Db, actor: Actor, { brand, distributorID }: ImportOptions): Promise<Importer> {
  const { id: brandId } = await actorBrand(db, actor, brand);
  const isStaff = isStaffReach(actor.reach);
  const actedFor = await distributorsActedFor(db, actor, brandId).select(['id', 'name']).execute();
  if (!isStaff && actedFor.length === 0) {
    throw new Problem(422, 'not_a_distributor', 'Your company is not tied to a listed distributor of this brand.');
  }
  if (distributorID && !actedFor.some(({ id }) => id === distributorID)) {
    throw new Problem(422, 'unknown_distributor', 'This is not a listed distributor that you act for.');
  }
  const distributors = new Map(actedFor.map(({ id, name }) => [nameKey(name), id]));
  const distributorId = isStaff ? distributorID : actedFor[0]?.id;
  return { brandId, isStaff, distributorId, distributors, findModel: await loadModels(db, brandId) };
}

/** Adds the lines' outcomes to the result, and returns the steps that change something. */
async function planBatch(db: Db, importer: Importer, lines: KeyedLine[], result: ImportResult): Promise<Step[]> {
  const stored = await storedPanels(
    db,
    importer.brandId,
    lines.map(({ key }) => key),
  );
  const changes: Step[] = [];
  for (const line of lines) {
    const step = planPanel(importer, line, stored.get(line.key));
    if ('why' in step) {
      result.rejected.push(step);
      continue;
    }
    result[step.outcome]++;
    if (step.outcome !== 'unchanged') changes.push(step);
  }
  result.firstChanges.push(...changes.slice(0, PREVIEWED_ROWS - result.firstChanges.length));
  return changes;
}

/** Stores the good lines, a short transaction for each batch. If it is cut off, the same lines again complete it. */
export async function importPanels(
  { db, clock }: Platform,
  actor: Actor,
  lines: PanelLine[],
  options: ImportOptions,
): Promise<ImportResult> {
  const importer = await importerOf(db, actor, options);
  const { brandId } = importer;
  const screen = new LineScreen(await loadSerialPrefixes(db, brandId));
  const { rejected, warnings } = screen;
  const result: ImportResult = { created: 0, updated: 0, unchanged: 0, rejected, warnings, firstChanges: [] };
  let savedBatches = 0;

  const save = (batch: KeyedLine[]): Promise<boolean> =>
    inTransaction(db, async (tx) => {
      await lockDeliveries(tx, brandId);
      const panels = (await planBatch(tx, importer, batch, result)).map(({ panel }) => panel);
      if (panels.length === 0) return false;
      const now = clock();
      await saveDeliveredPanels(tx, brandId, panels, now);
      const change = { entity: 'DELIVERY', action: 'IMPORTED', brandId, partnerId: actor.partnerId } as const;
      if (savedBatches === 0) await logChanges(tx, actor, [change], now);
      await verifyDeliveredPanels(
        tx,
        brandId,
        panels.map(({ serial }) => readSerial(serial, []).key),
        now,
      );
      return true;
    });

  for (const unscreened of batches(lines, PANELS_PER_BATCH)) {
    const batch = unscreened.flatMap((line) => screen.pass(line));
    if (options.dryRun) await planBatch(db, importer, batch, result);
    // The embedded database never counts its rows by itself, and would plan its queries for empty tables.
    else if ((await save(batch)) && savedBatches++ % BATCHES_BETWEEN_STATISTICS === 1) {
      await sql`analyze pallets, delivered_panels (brand_id, pallet_id)`.execute(db);
    }
    await setImmediate();
  }
  return result;
}
