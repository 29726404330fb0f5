import { type RawBuilder, sql } from 'kysely';
import type { Db, Tx } from '../../platform/database/db.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import { quoted, quotedList, type Table } from './catalog.ts';

const PAGES_AT_ONCE = 32;
const BYTES_AT_ONCE = MEGABYTE;

export const asJsonArray = (lines: string): string => `[${lines.trimEnd().replaceAll('\n', ',')}]`;

export async function countPages(db: Db, name: string): Promise<number> {
  const { rows } = await sql<{ pages: number }>`
    select pg_relation_size(quote_ident(${name})::regclass) / current_setting('block_size')::integer as pages`.execute(
    db,
  );
  return rows[0]?.pages ?? 0;
}

/**
 * The rows of a table that does not change for `db`, in batches of one line each. It walks the table's pages, which needs
 * neither a key nor an open cursor. Large values lie outside those pages, so their stored size cuts a batch short.
 */
export async function* readRows(db: Db, { name, columns }: Table): AsyncGenerator<{ lines: string; count: number }> {
  const each = (expression: (column: RawBuilder<unknown>) => RawBuilder<unknown>): RawBuilder<unknown>[] =>
    columns.map((column) => expression(quoted(column.name)));
  // As text, since JSON could not tell a jsonb null from a missing value.
  const line = sql`to_json(array[${sql.join(each((column) => sql`${column}::text`))}])::text || E'\n'`;
  const size = sql.join(
    each((column) => sql`coalesce(pg_column_size(${column}), 0)`),
    sql` + `,
  );

  const pages = await countPages(db, name);
  for (let page = 0; page < pages; page += PAGES_AT_ONCE) {
    for (let after = `(${page},0)`, isDone = false; !isDone; ) {
      const { rows } = await sql<{ lines: string; count: number; last: string; isDone: boolean }>`
        select string_agg(${line}, '' order by _place) as lines, count(*), max(_place)::text as last,
          count(*) = max(_remaining) as is_done
        from (
          select *, ctid as _place, count(*) over () as _remaining,
            sum(${size}) over (order by ctid rows unbounded preceding) - (${size}) as _bytes_before
          from ${quoted(name)} where ctid > ${after}::text::tid and ctid < ${`(${page + PAGES_AT_ONCE},0)`}::text::tid
        ) as sized
        where _bytes_before < ${sql.lit(BYTES_AT_ONCE)}`.execute(db);
      const batch = rows[0];
      if (!batch?.count) break;
      yield batch;
      ({ last: after, isDone } = batch);
    }
  }
}

/** Inserts lines whose values are in the order of `savedColumns`, and counts them. */
export async function insertRows(tx: Tx, table: Table, savedColumns: string[], lines: string): Promise<number> {
  const columns = table.columns.filter(({ name }) => savedColumns.includes(name));
  const values = columns.map(
    ({ name, type }) => sql`(line ->> ${sql.lit(savedColumns.indexOf(name))})::${sql.raw(type)}`,
  );
  const { rows } = await sql<{ count: number }>`
    with inserted as (
      insert into ${quoted(table.name)} (${quotedList(columns)}) overriding system value
      select ${sql.join(values)} from jsonb_array_elements(${asJsonArray(lines)}::text::jsonb) as line
      returning 1)
    select count(*) from inserted`.execute(tx);
  return rows[0]?.count ?? 0;
}
