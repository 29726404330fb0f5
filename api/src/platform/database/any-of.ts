import { type RawBuilder, sql } from 'kysely';

/** For `where(column, '=', anyOf(ids))`. Unlike `in`, it takes an empty list, and one of any length. */
export const anyOf = (ids: number[]): RawBuilder<number> => sql`any(${ids}::bigint[])`;

export const anyText = (texts: string[]): RawBuilder<string> => sql`any(${texts}::text[])`;
