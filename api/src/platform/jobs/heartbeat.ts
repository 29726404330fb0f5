import { sql } from 'kysely';
import type { Db } from '../database/db.ts';
import type { Platform } from '../platform.ts';

declare module '../database/tables.ts' {
  interface Tables {
    jobRunners: { id: string; seenAt: Date };
  }
}

const HEARTBEAT_MS = 10_000;
const DEAD_AFTER_SECONDS = 45;
/** Longer than a statement can wait for a connection, so a job that has just begun is not taken for dropped. */
const DROPPED_AFTER_SECONDS = 20;

async function beat(db: Db, id: string): Promise<void> {
  await db
    .insertInto('jobRunners')
    .values({ id, seenAt: sql`now()` })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ seenAt: sql`now()` }))
    .execute();
}

/** Frees the jobs of killed processes, which the queue alone would keep locked for four hours. Some never beat once. */
export async function freeJobsOfSilentRunners(db: Db, silentSeconds = DEAD_AFTER_SECONDS): Promise<void> {
  const longAgo = sql`now() - make_interval(secs => ${silentSeconds})`;
  await sql`
    with silent as (delete from job_runners where seen_at <= ${longAgo} returning id)
    select graphile_worker.force_unlock_workers(array(
      select id from silent
      union select locked_by from graphile_worker.jobs
      where locked_at <= ${longAgo} and locked_by not in (select id from job_runners)))`.execute(db);
  // The queue uses up the attempts of a held job when one with its key replaces it, and leaves the deleting to its runner.
  await sql`
    delete from graphile_worker._private_jobs
    where attempts >= max_attempts and last_error is null and locked_at is null`.execute(db);
}

/** Frees the jobs that a living runner holds but does not run, as when the answer that handed one over was lost. */
async function freeDroppedJobs(db: Db, id: string, runningJobs: string[]): Promise<void> {
  await sql`
    with freed as (
      update graphile_worker._private_jobs set locked_at = null, locked_by = null
      where locked_by = ${id} and id <> all(${runningJobs}::bigint[])
        and locked_at <= now() - make_interval(secs => ${DROPPED_AFTER_SECONDS})
      returning job_queue_id)
    update graphile_worker._private_job_queues set locked_at = null, locked_by = null
    where locked_by = ${id} and id in (select job_queue_id from freed)`.execute(db);
}

/** Says that a runner lives, and frees the jobs that nobody runs, until the returned function is called. */
export async function startHeartbeat({ db, log }: Platform, id: string, runningJobs: Set<string>): Promise<() => void> {
  let lastBeat = performance.now();
  let judgeFrom = lastBeat;

  async function keepAlive(): Promise<void> {
    await beat(db, id);
    const now = performance.now();
    // What kept this runner from the database may have silenced the others too. They get time to report back.
    if (now - lastBeat > 2 * HEARTBEAT_MS) judgeFrom = now + DEAD_AFTER_SECONDS * 1000;
    lastBeat = now;
    await freeDroppedJobs(db, id, [...runningJobs]);
    if (now >= judgeFrom) await freeJobsOfSilentRunners(db);
  }
  const tryToKeepAlive = (): Promise<void> => keepAlive().catch((err) => log.warn({ err }, 'Missed a heartbeat'));

  await tryToKeepAlive();
  const timer = setInterval(tryToKeepAlive, HEARTBEAT_MS);
  return () => clearInterval(timer);
}
