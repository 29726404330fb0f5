import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { DAY_MS } from '../../platform/clock.ts';
import { type Db, inTransaction } from '../../platform/database/db.ts';
import { nameKey } from './place-format.ts';
import { readPostcodeLines } from './postcode-lines.ts';
import { unusableSource } from './postcode-sources.ts';
import type { PostcodeRow } from './tables.ts';

export interface PostcodeReport {
  countries: { country: string; postcodes: number; rows: number }[];
  skipped: number;
  /** Why the first few lines were skipped. */
  faults: string[];
}

interface Loading {
  id: number;
  codes: Set<string>;
  rows: number;
}

const BATCH = 1000;
const FAULTS_SHOWN = 10;
const MOST_SKIPPED_SHARE = 0.1;
const ABANDONED_AFTER_MS = DAY_MS;

async function insertRows(db: Db, rows: (PostcodeRow & { tableId: number })[]): Promise<void> {
  const records = JSON.stringify(rows.map((row) => ({ ...row, key: nameKey(row.place) })));
  await sql`
    insert into postcodes (table_id, code, place, place_key, state, lat, lng)
    select * from json_to_recordset(${records}::json)
      as given ("tableId" integer, code text, place text, key text, state text, lat float8, lng float8)`.execute(db);
  await nextTurn();
}

async function startTable(db: Db, country: string, now: Date): Promise<Loading> {
  const { id } = await db
    .insertInto('postcodeTables')
    .values({ country, status: 'LOADING', createdAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, codes: new Set(), rows: 0 };
}

function makeCurrent(db: Db, tables: Map<string, Loading>): Promise<void> {
  return inTransaction(db, async (tx) => {
    // Two imports of one country take turns, and the later one stays.
    await sql`lock table postcode_tables in share row exclusive mode`.execute(tx);
    for (const [country, { id }] of tables) {
      const ofCountry = tx.updateTable('postcodeTables').where('country', '=', country);
      await ofCountry.set({ status: 'REPLACED' }).where('status', '=', 'CURRENT').execute();
      await ofCountry.set({ status: 'CURRENT' }).where('id', '=', id).execute();
    }
  });
}

/** Deletes the tables that were replaced, that this import gave up, or that a killed import left behind. */
async function deleteUnused(db: Db, ownIds: number[], now: Date): Promise<void> {
  const tables = await db.selectFrom('postcodeTables').selectAll().where('status', '<>', 'CURRENT').execute();
  for (const { id, status, createdAt } of tables) {
    const isAbandoned = now.getTime() - createdAt.getTime() > ABANDONED_AFTER_MS;
    if (status === 'LOADING' && !ownIds.includes(id) && !isAbandoned) continue;
    const deleteBatch = sql`
      delete from postcodes where ctid = any (array(select ctid from postcodes where table_id = ${id} limit ${BATCH * 5}))`;
    // Another import may take a batch first, so an empty one does not mean the end.
    const anyRow = db.selectFrom('postcodes').select('code').where('tableId', '=', id).limit(1);
    while (await anyRow.executeTakeFirst()) await deleteBatch.execute(db);
    await db.deleteFrom('postcodeTables').where('id', '=', id).execute();
  }
  // The embedded database does neither by itself.
  await sql`vacuum analyze postcodes`.execute(db);
}

/** Replaces the postcodes of the file's countries. Searches see the old table until the new one is whole. */
export async function importPostcodes(
  db: Db,
  file: { source: string; bytes: Buffer },
  now: Date,
  onProgress: (rows: number) => void,
): Promise<PostcodeReport> {
  const tables = new Map<string, Loading>();
  const batch: (PostcodeRow & { tableId: number })[] = [];
  const faults: string[] = [];
  let skipped = 0;
  let read = 0;
  try {
    for await (const line of readPostcodeLines(file.source, file.bytes)) {
      if ('fault' in line) {
        if (++skipped <= FAULTS_SHOWN) faults.push(`Line ${line.line}: ${line.fault}.`);
        continue;
      }
      const table = tables.get(line.country) ?? (await startTable(db, line.country, now));
      tables.set(line.country, table);
      table.codes.add(line.row.code);
      table.rows++;
      if (batch.push({ ...line.row, tableId: table.id }) === BATCH) await insertRows(db, batch.splice(0));
      if (++read % (BATCH * 10) === 0) onProgress(read);
    }
    if (read === 0 || skipped > Math.max(1, (read + skipped) * MOST_SKIPPED_SHARE)) {
      const finding = skipped > 0 ? `${skipped} of its ${read + skipped} rows cannot be read` : 'It has no postcodes';
      const format =
        "GeoNames' format has 12 columns: country code, postcode, place, six for regions, latitude, longitude, accuracy.";
      throw unusableSource(file.source, [`${finding}, so nothing was changed.`, ...faults, format].join('\n  '));
    }
    await insertRows(db, batch);
    await makeCurrent(db, tables);
  } finally {
    await deleteUnused(
      db,
      [...tables.values()].map(({ id }) => id),
      now,
    );
  }
  const countries = [...tables].map(([country, { codes, rows }]) => ({ country, postcodes: codes.size, rows }));
  return { countries, skipped, faults };
}
