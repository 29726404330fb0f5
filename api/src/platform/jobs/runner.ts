import { EventEmitter } from 'node:events';
import {
  type CronItem,
  Logger,
  parseCronItems,
  run,
  runMigrations,
  type TaskList,
  type WorkerEvents,
} from 'graphile-worker';
import { sql } from 'kysely';
import type pg from 'pg';
import { HOUR_MS } from '../clock.ts';
import type { Db } from '../database/db.ts';
import { MIGRATION_LOCK } from '../database/migrate.ts';
import { type Log, withoutPersonalData } from '../log.ts';
import type { Platform } from '../platform.ts';
import { freeJobsOfSilentRunners, startHeartbeat } from './heartbeat.ts';
import type { Job } from './job.ts';
import { patientPool } from './patient-pool.ts';

/** Plain mail, mail with files and webhooks each hold one while their receiver stalls. */
const JOBS_AT_ONCE = 6;

const loggerFor = (log: Log): Logger =>
  new Logger(() => (level, message) => {
    log[level === 'error' || level === 'warning' ? 'warn' : 'debug'](withoutPersonalData(message));
  });

/** The queue's own migration fails if two processes create its schema at once, so they take turns. */
export async function migrateJobQueue(pgPool: pg.Pool, log: Log): Promise<void> {
  const holder = await pgPool.connect();
  try {
    await holder.query(`select pg_advisory_lock(${MIGRATION_LOCK})`);
    await runMigrations({ pgPool, logger: loggerFor(log) });
  } finally {
    await holder.query(`select pg_advisory_unlock(${MIGRATION_LOCK})`).finally(() => holder.release());
  }
}

/** A daily job whose time passed while no process ran is made up for. The others come round soon enough. */
function cronItemsOf({ name, schedule }: Job): CronItem[] {
  if (!schedule) return [];
  const isDaily = /^\d+ \d+ /.test(schedule);
  return [{ task: name, match: schedule, options: { backfillPeriod: isDaily ? 23 * HOUR_MS : 0 } }];
}

/** Otherwise a queue's first job creates it, and locks its name until it commits. That deadlocks with other writers. */
async function createSharedQueues(db: Db, jobs: Job[]): Promise<void> {
  const names = jobs.flatMap(({ queue }) => (queue?.length === 0 ? queue(undefined as never) : []));
  await sql`insert into graphile_worker._private_job_queues (queue_name)
    select unnest(${names}::text[]) order by 1 on conflict do nothing`.execute(db);
}

/** Runs jobs until the returned function is called, which waits for those under way. */
export async function startJobRunner(platform: Platform, jobs: Job[]): Promise<() => Promise<void>> {
  const { config, db, jobPool, log } = platform;
  // The embedded database has one process, so any runner on record is dead.
  if (!config.DATABASE_URL) await freeJobsOfSilentRunners(db, 0);
  await createSharedQueues(db, jobs);

  let runnerId = '';
  const runningJobs = new Set<string>();
  const events = new EventEmitter() as WorkerEvents;
  events.on('pool:create', ({ workerPool }) => {
    runnerId = workerPool.id;
  });
  events.on('job:start', ({ job }) => runningJobs.add(job.id));
  events.on('job:complete', ({ job }) => runningJobs.delete(job.id));
  const taskList: TaskList = Object.fromEntries(
    jobs.map((job) => [job.name, (payload: unknown) => job.run(platform, payload as never)]),
  );
  const { pgPool, stopWaiting, whenIdle } = patientPool(jobPool, log);
  const runner = await run({
    pgPool,
    taskList,
    parsedCronItems: parseCronItems(jobs.flatMap(cronItemsOf)),
    concurrency: JOBS_AT_ONCE,
    noHandleSignals: true,
    logger: loggerFor(log),
    events,
  });
  const stopHeartbeat = await startHeartbeat(platform, runnerId, runningJobs);

  return async () => {
    stopWaiting();
    await runner.stop();
    await whenIdle();
    stopHeartbeat();
  };
}
