import { sql } from 'kysely';
import type { Db } from '../database/db.ts';

export interface FailedJobRow {
  id: number;
  name: string;
  payload: Record<string, unknown>;
  attempts: number;
  lastError: string;
  createdAt: Date;
  /** Null once the queue has given up. */
  nextAttemptAt: Date | null;
}

/** The queue's public view lacks the payload. */
const JOBS = sql`graphile_worker.jobs join (select id, payload from graphile_worker._private_jobs) as own using (id)`;

/** A mail's row says what became of it, and `resume-mail` gives it a new job. */
const IS_MAIL = sql`payload -> 'mailID' is not null`;

export const FAILED_JOBS = sql<FailedJobRow>`(
  select id, task_identifier as name, payload::jsonb - '_cron' as payload, attempts, last_error, created_at,
    case when attempts < max_attempts then run_at end as next_attempt_at
  from ${JOBS} where attempts > 0 and last_error is not null and locked_at is null and not ${IS_MAIL})`.as('jobs');

const failedIds = (id?: number) => sql`array(select id from ${FAILED_JOBS} where ${id ? sql`id = ${id}` : sql`true`})`;

/** Gives one failed job, or all, a new round of attempts. Returns how many there were. */
export async function retryJobs(db: Db, id?: number): Promise<number> {
  const retried = sql`select 1 from graphile_worker.reschedule_jobs(${failedIds(id)}, run_at => now(), attempts => 0)`;
  return (await retried.execute(db)).rows.length;
}

/** Returns the job's name, if there was such a failed job. */
export async function discardJob(db: Db, id: number): Promise<string | undefined> {
  const job = await db.selectFrom(FAILED_JOBS).select('name').where('id', '=', id).executeTakeFirst();
  const { rows } = await sql`select 1 from graphile_worker.complete_jobs(${failedIds(id)})`.execute(db);
  return rows.length > 0 ? job?.name : undefined;
}

export async function discardSpentMailJobs(db: Db): Promise<void> {
  await sql`select 1 from graphile_worker.complete_jobs(
    array(select id from ${JOBS} where attempts >= max_attempts and ${IS_MAIL}))`.execute(db);
}
