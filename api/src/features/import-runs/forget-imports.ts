import { DAY_MS, later } from '../../platform/clock.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { finishRun, interrupted } from './record-run.ts';
import { FILE_DAYS } from './store-files.ts';

const HISTORY_DAYS = 90;

export const forgetOldImports: Job = {
  name: 'forget-old-store-imports',
  schedule: '37 * * * *',
  async run({ db, clock }) {
    const daysAgo = (days: number): Date => later(clock(), -days * DAY_MS);
    const runs = db.deleteFrom('storeImports');
    await db.deleteFrom('storeFiles').where('expiresAt', '<=', clock()).execute();
    await runs.where('dryRun', '=', true).where('createdAt', '<=', daysAgo(FILE_DAYS)).execute();
    await runs.where('createdAt', '<=', daysAgo(HISTORY_DAYS)).execute();

    // No job takes up the run of a command that was killed.
    const commands = db.selectFrom('storeImports').select('id').where('source', '=', 'COMMAND');
    for (const { id } of await commands.where('finishedAt', 'is', null).where('createdAt', '<', daysAgo(1)).execute()) {
      await inTransaction(db, (tx) => finishRun(tx, id, interrupted(), clock()));
    }
  },
};
