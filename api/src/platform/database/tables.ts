import type { ColumnType } from 'kysely';

/** A `jsonb` column: read as a value, written as `JSON.stringify` text. */
export type Json<Value> = ColumnType<Value, string, string>;

/** Every table by its camel-case name. The owner of a table adds it here from its own `tables.ts`. */
export interface Tables {
  secrets: { name: string; value: string };
}
