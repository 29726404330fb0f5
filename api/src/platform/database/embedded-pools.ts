import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { PGlite, Results } from '@electric-sql/pglite';
import { Mutex } from 'async-mutex';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';

type Statement = string | { text: string; values?: unknown[] };
type Query = (statement: Statement, values?: unknown[]) => Promise<Results | undefined>;

interface Pools {
  pool: PostgresPool;
  jobPool: pg.Pool;
  whenIdle(work: () => Promise<void>): Promise<void>;
}

/** The job runner keeps a client checked out to listen, so it takes its turn per query. Only its migration needs more. */
function jobPoolOver(database: PGlite, query: Query): pg.Pool {
  function connect(callback?: (error: undefined, client: object, release: () => void) => void): Promise<object> {
    const emitter = new EventEmitter();
    const release = database.onNotification((channel, payload) => emitter.emit('notification', { channel, payload }));
    const client = Object.assign(emitter, { query, release });
    if (callback) queueMicrotask(() => callback(undefined, client, release));
    return Promise.resolve(client);
  }
  // The runner insists on these listeners, though nothing here can disconnect.
  const emitter = new EventEmitter().on('error', () => {}).on('connect', () => {});
  return Object.assign(emitter, { connect, query }) as unknown as pg.Pool;
}

/** PGlite is one session. These pools share it in turns, or transactions would run into each other. */
export function poolsOver(database: PGlite): Pools {
  const turn = new Mutex();

  const run: Query = async (statement, values) => {
    const text = typeof statement === 'string' ? statement : statement.text;
    const parameters = values ?? (typeof statement === 'string' ? undefined : statement.values);
    // PGlite never leaves the thread by itself; this lets requests and timers through during bulk work.
    await setImmediate();
    return parameters?.length ? database.query(text, parameters) : (await database.exec(text)).at(-1);
  };

  return {
    pool: {
      connect: async () => ({ query: run, release: await turn.acquire() }) as unknown as PostgresPoolClient,
      end: async () => {},
    },
    jobPool: jobPoolOver(database, (statement, values) => turn.runExclusive(() => run(statement, values))),
    whenIdle: (work) => turn.runExclusive(work),
  };
}
