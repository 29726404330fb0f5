import { sql } from 'kysely';
import type { Db } from '../database/db.ts';
import type { Platform } from '../platform.ts';

const DELETIONS_LOCK = 7_460_100;

/** Keeps all servers from deleting files during `work`. It is a lock, so that it ends with a killed process. */
export async function withoutDeletions<Result>({ jobPool }: Platform, work: () => Promise<Result>): Promise<Result> {
  const holder = await jobPool.connect();
  try {
    await holder.query(`select pg_advisory_lock_shared(${DELETIONS_LOCK})`);
    return await work();
  } finally {
    await holder.query(`select pg_advisory_unlock_shared(${DELETIONS_LOCK})`).finally(() => holder.release());
  }
}

/** It looks at the lock without taking it, since on the embedded database everyone is the holder. */
export async function mayDeleteFiles(db: Db): Promise<boolean> {
  const { rows } = await sql`
    select 1 from pg_locks join pg_database on pg_database.oid = database
    where datname = current_database() and locktype = 'advisory'
      and classid = 0 and objid = ${sql.lit(DELETIONS_LOCK)} and objsubid = 1`.execute(db);
  return rows.length === 0;
}
