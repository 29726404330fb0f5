import { type RawBuilder, sql } from 'kysely';
import pg from 'pg';
import type { Db } from '../../platform/database/db.ts';
import type { Manifest } from './format.ts';

export interface Table {
  name: string;
  /** Without generated columns, which the database computes again. */
  columns: { name: string; type: string }[];
}

/** Unlike `sql.id`, it keeps a name as the catalog spells it. */
export const quoted = (name: string): RawBuilder<unknown> => sql.raw(pg.escapeIdentifier(name));

export const quotedList = (things: { name: string }[]): RawBuilder<unknown> =>
  sql.join(things.map(({ name }) => quoted(name)));

const isOurs = sql`
  relnamespace = (select oid from pg_namespace where nspname = current_schema())
  and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = pg_class.oid and deptype = 'e')`;

/** All tables but those of extensions and the list of migrations. */
export async function listTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relkind = 'r' and relname <> 'migrations' and ${isOurs} and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`.execute(db);
  return rows;
}

/** Those that have given out a number. */
export async function listSequences(db: Db): Promise<Manifest['sequences']> {
  const { rows } = await sql<Manifest['sequences'][number]>`
    select sequencename as name, last_value::text from pg_sequences
    where schemaname = current_schema() and last_value is not null order by sequencename`.execute(db);
  return rows;
}

export async function listMigrations(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from migrations order by name`.execute(db);
  return rows.map(({ name }) => name);
}
