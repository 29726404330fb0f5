import { sql } from 'kysely';
import { inTransaction } from '../../platform/database/db.ts';
import type { Job } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { mailReport } from '../saved-imports/mail-report.ts';
import { carryOut } from '../store-import/carry-out.ts';
import { planImport } from '../store-import/plan-import.ts';
import type { OnProgress } from '../store-import/progress.ts';
import { readStoreFile } from '../store-import/read-store-file.ts';
import { inTurn } from '../store-import/take-turns.ts';
import { fetchList } from './fetch-list.ts';
import { finishRun, interrupted, recordPlan } from './record-run.ts';
import { keepFile, loadContent } from './store-files.ts';
import type { Run } from './tables.ts';

/** A file that brings its process down must not do so for ever. */
const MOST_ATTEMPTS = 3;
const PROGRESS_EVERY_MS = 500;

const unfinished = ({ db }: Platform, id: number) =>
  db.updateTable('storeImports').where('id', '=', id).where('finishedAt', 'is', null);

/** Writes down how far the run is, and stops it once it was ended from outside, as a replaced preview is. */
function progressWriter(platform: Platform, id: number): OnProgress {
  let next = 0;
  let hasEnded = false;
  return (progress) => {
    if (hasEnded) throw interrupted();
    if (performance.now() < next) return;
    next = performance.now() + PROGRESS_EVERY_MS;
    unfinished(platform, id)
      .set({ progress: JSON.stringify(progress) })
      .returning('id')
      .execute()
      .then((runs) => {
        hasEnded = runs.length === 0;
      })
      .catch((err) => platform.log.warn({ err }, "Missed an import's progress"));
  };
}

/** A fetched file is kept, so that a restart goes on with the same content. */
async function contentOf(platform: Platform, { id, brandId, name, fileId, url }: Run): Promise<Buffer> {
  if (fileId) return loadContent(platform.db, fileId);
  if (!url) throw interrupted();
  const bytes = await fetchList(platform.config, url);
  const file = await keepFile(platform, { brandId, name, url }, bytes);
  await unfinished(platform, id).set({ fileId: file.id }).execute();
  return bytes;
}

async function perform(platform: Platform, run: Run): Promise<void> {
  if (run.attempts > MOST_ATTEMPTS) throw interrupted();
  const { brandId, sync, dryRun } = run;
  const onProgress = progressWriter(platform, run.id);
  const file = await readStoreFile(await contentOf(platform, run), run.mapping);
  // A preview shows what forcing would do, and its result says whether that is needed.
  const options = { brandId, country: run.country ?? undefined, sync, force: run.force || dryRun, onProgress };
  const plan = await planImport(platform, file, options);
  await recordPlan(platform, run, file, plan);
  if (!dryRun) await carryOut(platform, plan, onProgress);
}

async function attempt(platform: Platform, id: number): Promise<void> {
  const started = unfinished(platform, id).set({ status: 'RUNNING', attempts: sql`attempts + 1` });
  const run = await started.returningAll().executeTakeFirst();
  if (!run) return;
  let problem: Problem | undefined;
  try {
    await perform(platform, run);
  } catch (error) {
    // The queue tries anything else again, such as a lost database connection.
    if (!(error instanceof Problem)) throw error;
    problem = error;
  }
  await inTransaction(platform.db, async (tx) => {
    const finished = await finishRun(tx, id, problem, platform.clock());
    if (finished) await mailReport(tx, platform.config, finished, platform.clock());
  });
}

export const runImport: Job<{ importID: number; brandID: number; dryRun: boolean }> = {
  name: 'run-store-import',
  queue: ({ brandID, dryRun }) => `${dryRun ? 'store-previews' : 'store-imports'}:${brandID}`,
  run: (platform, { importID, brandID, dryRun }) =>
    dryRun ? attempt(platform, importID) : inTurn(platform, brandID, () => attempt(platform, importID)),
};
