import pg from 'pg';
import type { Log } from '../log.ts';
import { Problem } from '../problem.ts';
import { type Connection, PARSERS } from './connection.ts';

// Our statements are short: compiling one takes longer than running it. The other defaults assume spinning disks and little memory.
const SESSION_SETTINGS = `set jit = off; set random_page_cost = 1.1; set work_mem = '16MB'`;

export async function connectToPostgres(url: string, log: Log): Promise<Connection> {
  const types = new pg.TypeOverrides();
  for (const [type, parse] of Object.entries(PARSERS)) types.setTypeParser(Number(type), parse);

  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: 12,
    connectionTimeoutMillis: 10_000,
    onConnect: (client) => client.query(SESSION_SETTINGS),
  });
  // Without these listeners, a restart of PostgreSQL would end the process.
  const report = (err: Error): void => log.warn({ err }, 'Lost a database connection');
  pool.on('error', report);
  pool.on('connect', (client) => client.on('error', report));

  await pool.query('select 1').catch(async (error: NodeJS.ErrnoException) => {
    await pool.end();
    throw new Problem(503, 'database_unavailable', `DATABASE_URL cannot be reached: ${error.message || error.code}`);
  });
  return { pool, jobPool: pool, close: () => pool.end() };
}
