import type { PostgresPool } from 'kysely';
import pg from 'pg';

/** What the embedded database and a PostgreSQL server both offer. */
export interface Connection {
  pool: PostgresPool;
  jobPool: pg.Pool;
  close(): Promise<void>;
}

const { INT8, DATE, NUMERIC } = pg.types.builtins;

/** The two drivers disagree on these types. A calendar date stays text, so no time zone can shift it. */
export const PARSERS: Record<number, (text: string) => unknown> = { [INT8]: Number, [NUMERIC]: Number, [DATE]: String };
