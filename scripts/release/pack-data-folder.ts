import { execFileSync } from 'node:child_process';
import { readdir, rm, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { sql } from 'kysely';
import { databaseFolder } from '../../api/src/platform/database/embedded.ts';
import type { Platform } from '../../api/src/platform/platform.ts';

/** Room for the two checkpoints at the start of the last log file. */
const LOG_BYTES_KEPT = 64 * 1024;

/** The write-ahead log would be two thirds of the archive, though nothing before its last checkpoint is read again. */
async function closeAndEmptyLog({ config, db, close }: Platform): Promise<void> {
  await sql`checkpoint; select pg_switch_wal(); checkpoint`.execute(db);
  const { rows } = await sql<{ name: string }>`select pg_walfile_name(pg_current_wal_lsn()) as name`.execute(db);
  await close();

  const folder = join(databaseFolder(config.DATA_DIR), 'pg_wal');
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const facts = await stat(path);
    if (name === rows[0]?.name) await truncate(path, LOG_BYTES_KEPT).then(() => truncate(path, facts.size));
    else if (facts.isFile()) await rm(path);
  }
}

export async function closeAndPack(platform: Platform): Promise<Buffer> {
  await closeAndEmptyLog(platform);
  const options = { cwd: platform.config.DATA_DIR, maxBuffer: Infinity };
  // Brotli's window spans the folder's three copies of the catalog, which gzip would store three times.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return brotliCompressSync(execFileSync('tar', ['-c', '-f', '-', 'database', 'files'], options), { params });
}
