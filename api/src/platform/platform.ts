import type pg from 'pg';
import type { Config } from '../config.ts';
import { MIGRATIONS } from '../migrations/migrations.ts';
import type { Clock } from './clock.ts';
import { createDb, type Db } from './database/db.ts';
import { openEmbedded } from './database/embedded.ts';
import { migrate } from './database/migrate.ts';
import { connectToPostgres } from './database/postgres.ts';
import type { FileStore } from './files/file-store.ts';
import { openFileStore } from './files/open-file-store.ts';
import { migrateJobQueue } from './jobs/runner.ts';
import { createLog, type Log } from './log.ts';

/** What a process has opened. Routes, jobs and commands get it; use cases get only the parts that they need. */
export interface Platform {
  config: Config;
  db: Db;
  jobPool: pg.Pool;
  files: FileStore;
  clock: Clock;
  log: Log;
  close(): Promise<void>;
}

interface Parts {
  clock?: Clock;
  log?: Log;
}

export async function openUnmigrated(
  config: Config,
  { clock = () => new Date(), log = createLog(config.LOG_LEVEL) }: Parts = {},
): Promise<Platform> {
  const files = await openFileStore(config, log);
  const { pool, jobPool, close } = config.DATABASE_URL
    ? await connectToPostgres(config.DATABASE_URL, log)
    : await openEmbedded(config.DATA_DIR);
  return { config, db: createDb(pool), jobPool, files, clock, log, close };
}

export async function openPlatform(config: Config, parts?: Parts): Promise<Platform> {
  const platform = await openUnmigrated(config, parts);
  try {
    await migrate(platform.db, MIGRATIONS);
    await migrateJobQueue(platform.jobPool, platform.log);
  } catch (error) {
    await platform.close();
    throw error;
  }
  return platform;
}
