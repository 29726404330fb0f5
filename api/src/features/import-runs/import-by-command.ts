import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { carryOut } from '../store-import/carry-out.ts';
import type { ImportPlan } from '../store-import/plan.ts';
import { type ImportOptions, planImport } from '../store-import/plan-import.ts';
import type { StoreFile } from '../store-import/read-store-file.ts';
import { inTurn } from '../store-import/take-turns.ts';
import { finishRun, insertRun, interrupted, type NewRun, recordPlan } from './record-run.ts';

/** Imports at once instead of by a job, and leaves the same entries in the history and the change log. */
export function importByCommand(
  platform: Platform,
  file: StoreFile,
  options: ImportOptions,
  origin: Pick<NewRun, 'name' | 'mapping'>,
): Promise<ImportPlan> {
  const { db, clock } = platform;
  const { brandId, country = null, sync = false, force = false } = options;
  return inTurn(platform, brandId, async () => {
    const plan = await planImport(platform, file, options);
    const settings = { ...origin, brandId, country, sync, force, dryRun: false };
    const run = await insertRun(db, { ...settings, source: 'COMMAND' }, 'RUNNING', clock());
    try {
      await recordPlan(platform, run, file, plan);
      await carryOut(platform, plan, options.onProgress);
    } catch (error) {
      await inTransaction(db, (tx) => finishRun(tx, run.id, interrupted(), clock()));
      throw error;
    }
    await inTransaction(db, (tx) => finishRun(tx, run.id, undefined, clock()));
    return plan;
  });
}
