import { sql } from 'kysely';
import { DAY_MS, later } from '../../platform/clock.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { discardFiles } from './awards/files.ts';

/** Those of forms that were never sent, and the half-written ones of a server that was killed. */
export const discardUnusedFiles: Job<object> = {
  name: 'discard-unused-contest-files',
  schedule: '41 * * * *',
  run: ({ db, clock }) =>
    inTransaction(db, (tx) => discardFiles(tx, sql`entry_id is null and created_at < ${later(clock(), -DAY_MS)}`)),
};

export const contestJobs: Job[] = [discardUnusedFiles];
