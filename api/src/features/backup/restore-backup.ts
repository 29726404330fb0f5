import { sql } from 'kysely';
import { MIGRATIONS } from '../../migrations/migrations.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import { MIGRATION_LOCK, runMigrations } from '../../platform/database/migrate.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { migrateJobQueue } from '../../platform/jobs/runner.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { listTables, quoted, quotedList, type Table } from './catalog.ts';
import { checkTarget } from './check-target.ts';
import type { Manifest } from './format.ts';
import { queueJobs } from './queued-jobs.ts';
import { type Contents, damaged, readArchive } from './read-archive.ts';
import { insertRows } from './table-rows.ts';

/**
 * Lets rows go in as they were, in any order. Only a superuser could switch the foreign keys off, so they are dropped.
 * Adding them again checks every row.
 */
async function withoutKeysAndTriggers(tx: Tx, tables: Table[], load: () => Promise<void>): Promise<void> {
  const { rows } = await sql<{ off: string; on: string }>`
    with loaded as (select quote_ident(name)::regclass as id from unnest(${tables.map(({ name }) => name)}::text[]) as name)
    select format('alter table %s drop constraint %I', id, conname) as off,
      format('alter table %s add constraint %I %s', id, conname, pg_get_constraintdef(oid)) as on
    from loaded join pg_constraint on conrelid = id and contype = 'f'
    union all
    select format('alter table %s disable trigger %I', id, tgname), format('alter table %s enable trigger %I', id, tgname)
    from loaded join pg_trigger on tgrelid = id and not tgisinternal and tgenabled = 'O'`.execute(tx);
  await sql.raw(rows.map(({ off }) => off).join(';')).execute(tx);
  await load();
  await sql`analyze ${quotedList(tables)}`.execute(tx);
  await sql.raw(rows.map(({ on }) => on).join(';')).execute(tx);
}

async function setSequences(tx: Tx, { sequences }: Manifest): Promise<void> {
  await sql`
    select setval(to_regclass(quote_ident(name)), "lastValue")
    from json_to_recordset(${JSON.stringify(sequences)}::text::json) as saved (name text, "lastValue" bigint)`.execute(
    tx,
  );
}

/** Tables and columns that someone added by hand, so that no migration makes them. */
function unknownParts(manifest: Manifest, tables: Table[]): string[] {
  return manifest.tables.flatMap(({ name, columns }) => {
    const known = tables.find((table) => table.name === name)?.columns.map((column) => column.name);
    return known ? columns.filter((column) => !known.includes(column)).map((column) => `${name}.${column}`) : name;
  });
}

/** Says whether the file is new. One that is there already has the same content. */
async function addFile(files: FileStore, name: string, content: AsyncIterable<Buffer>): Promise<boolean> {
  const existing = await files.open(name);
  existing?.stream.destroy();
  if (!existing) await files.write(name, content);
  return !existing;
}

async function load(
  tx: Tx,
  file: string,
  { manifest, summary }: Contents,
  storeFile: (name: string, content: AsyncIterable<Buffer>) => Promise<void>,
): Promise<string[]> {
  const savedColumns = new Map(manifest.tables.map(({ name, columns }) => [name, columns]));
  const tables = (await listTables(tx)).filter(({ name }) => savedColumns.has(name));
  if (tables.length === 0) throw damaged('it has no tables');

  await withoutKeysAndTriggers(tx, tables, async () => {
    // Migrations write some rows, which the backup has too.
    for (const { name } of tables) await sql`delete from ${quoted(name)}`.execute(tx);
    const loaded = new Map<string, number>();
    const read = await readArchive(file, {
      jobs: (lines) => queueJobs(tx, lines),
      async rows(name, lines) {
        const table = tables.find((known) => known.name === name);
        if (!table) return;
        loaded.set(name, (loaded.get(name) ?? 0) + (await insertRows(tx, table, savedColumns.get(name) ?? [], lines)));
      },
      file: storeFile,
    });
    if (read.summary.sha256 !== summary.sha256) throw damaged('it changed while it was read');
    const short = tables.find(({ name }) => (loaded.get(name) ?? 0) !== (summary.rows[name] ?? 0));
    if (short) throw damaged(`the rows of ${short.name} are not as many as were saved`);
  });
  await setSequences(tx, manifest);
  return unknownParts(manifest, tables);
}

/** Restores a backup that `readArchive` has checked, all or nothing. Returns what it had to leave out. */
export async function restoreBackup(platform: Platform, file: string, contents: Contents): Promise<string[]> {
  const { db, jobPool, files, log } = platform;
  const { manifest } = contents;
  await inTransaction(db, (tx) => checkTarget(tx, manifest));
  await migrateJobQueue(jobPool, log);

  const added: string[] = [];
  let isCommitting = false;
  try {
    return await inTransaction(db, async (tx) => {
      // A server that starts now waits for this lock. One that came in before is found by the second check.
      await sql`
        set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0;
        select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(tx);
      await checkTarget(tx, manifest);
      await runMigrations(
        tx,
        MIGRATIONS.filter(({ name }) => manifest.migrations.includes(name)),
      );
      const leftOut = await load(tx, file, contents, async (name, content) => {
        if (await addFile(files, name, content)) added.push(name);
      });
      await runMigrations(tx, MIGRATIONS);
      isCommitting = true;
      return leftOut;
    });
  } catch (error) {
    // A commit whose answer was lost may have happened, and then needs its files.
    if (isCommitting) throw error;
    for (const name of added) await files.remove(name);
    if (!(error instanceof Error && 'severity' in error)) throw error;
    throw new Problem(
      422,
      'restore_failed',
      `The database refused the backup: ${error.message}. Nothing was restored.`,
    );
  }
}
