import { keptSince, retentionSettings } from '../../core/retention.ts';
import { DAY_MS, later } from '../../platform/clock.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { finishRun, interrupted } from './record-run.ts';
import { FILE_DAYS } from './store-files.ts';

export const forgetOldImports: Job = {
  name: 'forget-old-store-imports',
  schedule: '37 * * * *',
  async run({ db, clock }) {
    const daysAgo = (days: number): Date => later(clock(), -days * DAY_MS);
    const runs = db.deleteFrom('storeImports');
    await db.deleteFrom('storeFiles').where('expiresAt', '<=', clock()).execute();
    await runs.where('dryRun', '=', true).where('createdAt', '<=', daysAgo(FILE_DAYS)).execute();
    const since = await keptSince({ db, clock }, retentionSettings.imports);
    const old = since ? await db.selectFrom('storeImports').select('id').where('createdAt', '<=', since).execute() : [];
    // One at a time, since a run takes its remarks with it.
    for (const { id } of old) await runs.where('id', '=', id).execute();

    // No job takes up the run of a command that was killed.
    const commands = db.selectFrom('storeImports').select('id').where('source', '=', 'COMMAND');
    for (const { id } of await commands.where('finishedAt', 'is', null).where('createdAt', '<', daysAgo(1)).execute()) {
      await inTransaction(db, (tx) => finishRun(tx, id, interrupted(), clock()));
    }
  },
};
