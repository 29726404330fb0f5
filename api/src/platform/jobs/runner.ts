import { EventEmitter } from 'node:events';
import { Logger, parseCronItems, run, runMigrations, type TaskList, type WorkerEvents } from 'graphile-worker';
import type pg from 'pg';
import { MIGRATION_LOCK } from '../database/migrate.ts';
import { type Log, withoutPersonalData } from '../log.ts';
import type { Platform } from '../platform.ts';
import { beat, freeJobsOfSilentRunners, HEARTBEAT_MS } from './heartbeat.ts';
import type { Job } from './job.ts';

const DEAD_AFTER_SECONDS = 45;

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

/** Runs jobs until the returned function is called, which waits for those under way. */
export async function startJobRunner(platform: Platform, jobs: Job[]): Promise<() => Promise<void>> {
  const { config, db, jobPool, log } = platform;
  // The embedded database has one process, so any runner on record is dead.
  await freeJobsOfSilentRunners(db, config.DATABASE_URL ? DEAD_AFTER_SECONDS : 0);

  let runnerId = '';
  const events = new EventEmitter() as WorkerEvents;
  events.on('pool:create', ({ workerPool }) => {
    runnerId = workerPool.id;
  });
  const taskList: TaskList = Object.fromEntries(
    jobs.map((job) => [job.name, (payload: unknown) => job.run(platform, payload as never)]),
  );
  const runner = await run({
    pgPool: jobPool,
    taskList,
    parsedCronItems: parseCronItems(
      jobs.flatMap(({ name, schedule }) => (schedule ? { task: name, match: schedule } : [])),
    ),
    concurrency: 4,
    noHandleSignals: true,
    logger: loggerFor(log),
    events,
  });

  async function keepAlive(): Promise<void> {
    await beat(db, runnerId);
    await freeJobsOfSilentRunners(db, DEAD_AFTER_SECONDS);
  }
  await keepAlive();
  const timer = setInterval(() => keepAlive().catch((err) => log.warn({ err }, 'Missed a heartbeat')), HEARTBEAT_MS);

  return async () => {
    await runner.stop();
    clearInterval(timer);
  };
}
