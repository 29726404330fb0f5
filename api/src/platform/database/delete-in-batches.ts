import { type Expression, sql } from 'kysely';
import type { Db } from './db.ts';
import type { Tables } from './tables.ts';

export const DELETED_AT_ONCE = 2000;

/** Each batch is a transaction of its own, so years of rows hold neither locks nor the embedded database for long. */
export async function deleteInBatches(db: Db, table: keyof Tables, condition: Expression<unknown>): Promise<void> {
  const batch = sql`select ctid from ${sql.table(table)} where ${condition} limit ${DELETED_AT_ONCE}`;
  const deletion = sql`delete from ${sql.table(table)} where ctid = any(array(${batch})) returning 1`;
  while ((await deletion.execute(db)).rows.length === DELETED_AT_ONCE);
}
