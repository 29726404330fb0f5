import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { queueRun } from '../import-runs/start-import.ts';
import { nextRun } from './schedule.ts';
import type { SavedImport } from './tables.ts';

/** Queues a run of a locked saved import, unless one is under way. No one has seen its file, so it is never forced. */
export async function queueSavedImport(
  tx: Tx,
  { id: savedImportId, brandId, name, url, mapping, country, sync }: SavedImport,
  userId: number | null,
  now: Date,
): Promise<number | undefined> {
  const runs = tx.selectFrom('storeImports').select('id').where('savedImportId', '=', savedImportId);
  if (await runs.where('finishedAt', 'is', null).executeTakeFirst()) return undefined;
  const options = { mapping, country, sync, force: false, dryRun: false };
  return queueRun(tx, { ...options, source: 'SAVED_IMPORT', savedImportId, brandId, name, url, userId }, now);
}

/** The next time is counted from now, so a job that comes twice or days late still makes one run. */
export const runDueImports: Job = {
  name: 'run-due-store-imports',
  schedule: '*/5 * * * *',
  run: ({ db, clock }) =>
    inTransaction(db, async (tx) => {
      const now = clock();
      const due = tx.selectFrom('savedImports').selectAll().where('nextRunAt', '<=', now).orderBy('id');
      for (const saved of await due.forNoKeyUpdate().execute()) {
        await tx
          .updateTable('savedImports')
          .set({ nextRunAt: nextRun(saved, now) })
          .where('id', '=', saved.id)
          .execute();
        await queueSavedImport(tx, saved, null, now);
      }
    }),
};
