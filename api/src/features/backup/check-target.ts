import { sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { listMigrations, listTables, quoted } from './catalog.ts';
import type { Manifest } from './format.ts';

const USE_A_NEW_ONE = 'Restore into a new data folder (--data DIR) or a new, empty database (DATABASE_URL).';

/** Whatever people enter starts in one of these tables. A server that only ran, fills none of them. */
const ENTERED = ['users', 'partners', 'consumers', 'settings', 'postcodes'];

export const serverIsRunning = (): Problem =>
  new Problem(
    409,
    'server_is_running',
    'Dealerhub is running on this database. Stop its servers and workers, then restore. Nothing was changed.',
  );

async function isInUse(tx: Tx): Promise<boolean> {
  const { rows } = await sql`
    select 1 from pg_stat_activity
    where datname = current_database() and application_name like 'dealerhub %'
      and application_name <> current_setting('application_name')`.execute(tx);
  return rows.length > 0;
}

async function hasData(tx: Tx, tables: string[]): Promise<boolean> {
  const tests = ENTERED.filter((name) => tables.includes(name)).map(
    (name) => sql`exists (select from ${quoted(name)})`,
  );
  tests.push(sql`exists (select from brands where (slug, name) <> ('default', 'Dealerhub'))`);
  return (await sql`select 1 where ${sql.join(tests, sql` or `)}`.execute(tx)).rows.length > 0;
}

/** A restore never replaces anybody's work. */
export async function checkTarget(tx: Tx, manifest: Manifest): Promise<void> {
  if (await isInUse(tx)) throw serverIsRunning();
  const tables = (await listTables(tx)).map(({ name }) => name);
  if (!tables.includes('brands')) return;

  if (await hasData(tx, tables)) {
    throw new Problem(
      409,
      'installation_has_data',
      `This installation has data, which was left alone. ${USE_A_NEW_ONE}`,
    );
  }
  if ((await listMigrations(tx)).some((name) => !manifest.migrations.includes(name))) {
    const fault = 'This installation was set up by a later version than the backup, and cannot go back.';
    throw new Problem(409, 'installation_too_new', `${fault} ${USE_A_NEW_ONE} Start no server there before.`);
  }
}
