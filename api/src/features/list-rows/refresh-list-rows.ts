import { sql } from 'kysely';
import { type Db, inTransaction } from '../../platform/database/db.ts';

const ANALYZE_FROM = 1000;

/**
 * Brings `store_rows` and `partner_rows` up to date for the partners that triggers have noted as changed.
 * Call it before reading either, outside a transaction.
 */
export async function refreshListRows(db: Db): Promise<void> {
  if ((await sql`select from changed_partners limit 1`.execute(db)).rows.length === 0) return;
  await inTransaction(db, async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('list_rows'))`.execute(tx);
    const { rows } = await sql<{ id: number }>`
      with taken as (delete from changed_partners returning id) select distinct id from taken`.execute(tx);
    const isChanged = sql`partner_id = any(${rows.map(({ id }) => id)}::int[])`;
    for (const table of ['store_rows', 'partner_rows']) {
      await sql`delete from ${sql.table(table)} where ${isChanged}`.execute(tx);
      await sql`insert into ${sql.table(table)} select * from ${sql.table(`due_${table}`)} where ${isChanged}`.execute(
        tx,
      );
    }
    if (rows.length >= ANALYZE_FROM) await sql`analyze (skip_locked) store_rows, partner_rows`.execute(tx);
  });
}
