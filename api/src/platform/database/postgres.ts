import { randomUUID } from 'node:crypto';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';
import { Problem } from '../problem.ts';
import { type Connection, PARSERS } from './connection.ts';
import { DatabaseUnavailable, isOutage } from './errors.ts';
import { Watchdog } from './watchdog.ts';

// Our statements are short: compiling one takes longer than running it. The other defaults assume spinning disks and little memory.
const PLANNER_SETTINGS = `set jit = off; set random_page_cost = 1.1; set work_mem = '16MB'`;
// The locks of a machine that has vanished go after a minute, instead of two hours.
const KEEPALIVE_SETTINGS =
  'set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3';

/** The driver's errors don't say that they are the database's: a refused connection could be anyone's. */
function namingOutages(pool: pg.Pool): PostgresPool {
  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch((error) => Promise.reject(new DatabaseUnavailable(error)));
    let isBroken = false;
    const query = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
      client.query(text, values).catch((error) => {
        if (!isOutage(error)) throw error;
        isBroken = true;
        throw new DatabaseUnavailable(error);
      });
    return {
      query,
      release: (discard?: boolean) => client.release(discard || isBroken),
    } as unknown as PostgresPoolClient;
  }
  return { connect, end: () => pool.end() };
}

export async function connectToPostgres(url: string, log: Log): Promise<Connection> {
  const types = new pg.TypeOverrides();
  for (const [type, parse] of Object.entries(PARSERS)) types.setTypeParser(Number(type), parse);

  const settings = { connectionString: url, connectionTimeoutMillis: 10_000 };
  // By this name, `restore` tells other processes on the database from its own.
  const name = `dealerhub ${randomUUID()}`;
  const watchdog = new Watchdog(settings);
  const pool = new pg.Pool({
    ...settings,
    types,
    max: 12,
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
    async onConnect(client) {
      await watchdog.watch(client as pg.Client);
      await client.query(`${PLANNER_SETTINGS}; ${KEEPALIVE_SETTINGS}; set application_name = '${name}'`);
    },
  });
  // Without these listeners, a restart of PostgreSQL would end the process.
  const report = (err: Error): void => log.warn({ err }, 'Lost a database connection');
  pool.on('error', report);
  pool.on('connect', (client) => client.on('error', report));

  const close = (): Promise<void> => pool.end().finally(() => watchdog.close());
  await pool.query('select 1').catch(async (error: NodeJS.ErrnoException) => {
    await close();
    throw new Problem(503, 'database_unavailable', `DATABASE_URL cannot be reached: ${error.message || error.code}`);
  });
  return { pool: namingOutages(pool), jobPool: pool, close };
}
