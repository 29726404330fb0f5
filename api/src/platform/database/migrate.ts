import { sql } from 'kysely';
import { Problem } from '../problem.ts';
import { type Db, inTransaction, type Tx } from './db.ts';

export interface Migration {
  name: string;
  script: string;
}

export const MIGRATION_LOCK = 7_460_001;

/** Runs the scripts that this database has not seen. Servers that start together take turns. */
export async function runMigrations(tx: Tx, migrations: Migration[]): Promise<void> {
  await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(tx);
  await sql`create table if not exists migrations (
      name text primary key, applied_at timestamptz not null default now())`.execute(tx);
  const { rows } = await sql<{ name: string }>`select name from migrations`.execute(tx);
  const applied = new Set(rows.map(({ name }) => name));

  for (const { name, script } of migrations) {
    if (applied.delete(name)) continue;
    await sql.raw(script).execute(tx);
    await sql`insert into migrations (name) values (${name})`.execute(tx);
  }
  if (applied.size > 0) {
    throw new Problem(409, 'database_too_new', 'A later version of Dealerhub wrote this database. Please upgrade.');
  }
}

export const migrate = (db: Db, migrations: Migration[]): Promise<void> =>
  inTransaction(db, (tx) => runMigrations(tx, migrations));
