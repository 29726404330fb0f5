import { existsSync, openAsBlob } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite, types } from '@electric-sql/pglite';
import { lock } from 'proper-lockfile';
import { packagePath } from '../package-files.ts';
import { Problem } from '../problem.ts';
import { type Connection, PARSERS } from './connection.ts';
import { poolsOver } from './embedded-pools.ts';

/** Made by the build: `initdb` at the first start would take seconds and twice the memory. */
export const EMPTY_DATABASE = packagePath('dist/database/empty.tar.gz');

export const databaseFolder = (dataDir: string): string => join(dataDir, 'database');

export class DataFolderInUse extends Problem {
  constructor(dataDir: string) {
    super(409, 'data_folder_in_use', `Another Dealerhub process is using ${dataDir}.`);
  }
}

/** Two processes on one folder would lose committed rows without an error. */
async function lockFolder(dataDir: string): Promise<() => Promise<void>> {
  try {
    return await lock(dataDir, { lockfilePath: join(dataDir, 'database.lock'), stale: 10_000, update: 1000 });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ELOCKED' ? new DataFolderInUse(dataDir) : error;
  }
}

async function start(folder: string): Promise<PGlite> {
  const parsers = { ...PARSERS, [types.BYTEA]: (text: string): Buffer => Buffer.from(text.slice(2), 'hex') };
  // The marker tells a folder whose unpacking was cut short from a database.
  const unfinished = `${folder}.unfinished`;
  if (existsSync(folder) && !existsSync(unfinished)) return PGlite.create(folder, { parsers });

  await writeFile(unfinished, '');
  await rm(folder, { recursive: true, force: true });
  const loadDataDir = await openAsBlob(EMPTY_DATABASE, { type: 'application/gzip' });
  const database = await PGlite.create(folder, { parsers, loadDataDir, postgresqlconf: ['shared_buffers=32MB'] });
  await rm(unfinished);
  return database;
}

export async function openEmbedded(dataDir: string): Promise<Connection> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir);
  const database = await start(databaseFolder(dataDir));
  const { pool, jobPool, whenIdle } = poolsOver(database);
  return {
    pool,
    jobPool,
    async close() {
      await whenIdle(() => database.close());
      await unlock();
    },
  };
}
