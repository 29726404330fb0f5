import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { withoutDeletions } from '../../platform/files/without-deletions.ts';
import { VERSION } from '../../platform/package-files.ts';
import type { Platform } from '../../platform/platform.ts';
import { listMigrations, listSequences, listTables, quoted, quotedList, type Table } from './catalog.ts';
import { FORMAT, FORMAT_VERSION, MANIFEST, type Manifest } from './format.ts';
import { readJobs } from './queued-jobs.ts';
import { countPages, readRows } from './table-rows.ts';
import { type Archive, type Counts, writeArchive } from './write-archive.ts';

/** Whatever the server's defaults are, values are written so that any other reads them alike. */
const SNAPSHOT_SETTINGS = sql`
  set transaction isolation level repeatable read;
  set local datestyle = 'ISO'; set local intervalstyle = 'postgres'; set local timezone = 'UTC';
  set local extra_float_digits = 3; set local bytea_output = 'hex';
  set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0`;

async function addBatches(
  archive: Archive,
  folder: string,
  batches: AsyncIterable<{ lines: string; count: number }>,
): Promise<number> {
  let total = 0;
  for await (const { lines, count } of batches) {
    await archive.addText(`${folder}/${total}.ndjson`, lines);
    total += count;
  }
  return total;
}

/** Fixes the moment that `tx` sees, and writes its manifest and jobs. */
async function beginSnapshot(tx: Tx, archive: Archive, now: Date): Promise<{ tables: Table[]; jobs: number }> {
  await SNAPSHOT_SETTINGS.execute(tx);
  const tables = await listTables(tx);
  // Writers go on. Only a migration has to wait.
  await sql`lock table ${quotedList(tables)} in access share mode`.execute(tx);
  const manifest: Manifest = {
    format: FORMAT,
    version: FORMAT_VERSION,
    release: VERSION,
    createdAt: now.toISOString(),
    migrations: await listMigrations(tx),
    tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((column) => column.name) })),
    sequences: await listSequences(tx),
  };
  await archive.addText(MANIFEST, JSON.stringify(manifest, null, 2));
  return { tables, jobs: await addBatches(archive, 'jobs', readJobs(tx)) };
}

function addPostgres(db: Db, archive: Archive, now: Date): Promise<Omit<Counts, 'files'>> {
  return inTransaction(db, async (tx) => {
    const { tables, jobs } = await beginSnapshot(tx, archive, now);
    const rows: Counts['rows'] = {};
    for (const table of tables)
      rows[table.name] = await addBatches(archive, `tables/${table.name}`, readRows(tx, table));
    return { rows, jobs };
  });
}

/** A transaction holds up everyone else here, so it only copies the tables aside. The slow part takes turns with requests. */
async function addEmbedded(db: Db, archive: Archive, now: Date): Promise<Omit<Counts, 'files'>> {
  const prefix = `backup_${randomBytes(4).toString('hex')}`;
  const { copies, jobs } = await inTransaction(db, async (tx) => {
    const { tables, jobs } = await beginSnapshot(tx, archive, now);
    const copies = new Map<string, Table>();
    for (const { name, columns } of tables) {
      if ((await countPages(tx, name)) === 0) continue;
      const copy = { name: `${prefix}_${copies.size}`, columns };
      await sql`create temporary table ${quoted(copy.name)} as select ${quotedList(columns)} from ${quoted(name)}`.execute(
        tx,
      );
      copies.set(name, copy);
    }
    return { copies, jobs };
  });
  try {
    const rows: Counts['rows'] = {};
    for (const [name, copy] of copies) rows[name] = await addBatches(archive, `tables/${name}`, readRows(db, copy));
    return { rows, jobs };
  } finally {
    await sql`drop table ${quotedList([...copies.values()])}`.execute(db);
  }
}

async function addFiles(files: FileStore, archive: Archive): Promise<number> {
  let count = 0;
  for await (const name of files.list()) {
    const file = await files.open(name);
    if (!file) continue;
    await archive.addStream(`files/${name}`, file.size, file.stream).finally(() => file.stream.destroy());
    count++;
  }
  return count;
}

/** Files come last: a file is stored before its row commits, so every row of the snapshot finds its own. */
export function createBackup(platform: Platform, file: string): Promise<Counts> {
  const { config, db, files, clock } = platform;
  const addDatabase = config.DATABASE_URL ? addPostgres : addEmbedded;
  return withoutDeletions(platform, () =>
    writeArchive(file, async (archive) => ({
      ...(await addDatabase(db, archive, clock())),
      files: await addFiles(files, archive),
    })),
  );
}
