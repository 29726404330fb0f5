import type { z } from 'zod';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { discardJob, FAILED_JOBS } from '../../platform/jobs/failed-jobs.ts';
import { withoutPersonalData } from '../../platform/log.ts';
import { notFound } from '../../platform/problem.ts';
import type { FailedJob, failedJobsQuery } from './schemas.ts';

export function findFailedJobs(db: Db, { q, sortOrder }: z.infer<typeof failedJobsQuery>): ListSource<FailedJob> {
  const matches = db
    .selectFrom(FAILED_JOBS)
    .selectAll()
    .where(containsWords(q, ['name']));
  return queryList(matches, { sorts: { CREATED: 'id', NAME: 'name' }, sortOrder, id: 'id' }, (rows) =>
    rows.map(({ lastError, createdAt, nextAttemptAt, ...job }) => ({
      ...job,
      error: withoutPersonalData(lastError),
      createdAt: createdAt.toISOString(),
      nextAttemptAt: nextAttemptAt?.toISOString() ?? null,
    })),
  );
}

export async function discardFailedJob(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const name = await discardJob(tx, id);
  if (!name) throw notFound('job');
  await logChanges(tx, actor, [{ entity: 'JOB', action: 'DELETED', fields: [name] }], now);
}
