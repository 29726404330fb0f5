import { EventEmitter } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Mutex } from 'async-mutex';
import type pg from 'pg';
import { isOutage } from '../database/errors.ts';
import type { Log } from '../log.ts';

const RETRY_AFTER_MS = 1000;

type Answer = Pick<pg.QueryResult, 'rows'>;

interface PatientPool {
  pgPool: pg.Pool;
  /** From now on, statements are tried once. */
  stopWaiting(): void;
  whenIdle(): Promise<void>;
}

/**
 * The pool for the queue's own statements. The queue does not await the one that ends a job. Its failure would end the
 * process, so statements wait out an outage and never throw. The search for the next job would overtake it, find the
 * job's named queue still locked and sleep, so they take turns.
 */
export function patientPool(pool: pg.Pool, log: Log): PatientPool {
  const turn = new Mutex();
  let isPatient = true;

  async function persist(statement: string | pg.QueryConfig, values?: unknown[]): Promise<Answer> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await pool.query(statement, values);
      } catch (err) {
        if (!isPatient || !isOutage(err)) {
          // The heartbeat frees a job that stays locked by this.
          log.error({ err }, 'A statement of the job queue failed');
          return { rows: [] };
        }
        if (attempt === 0) log.warn({ err }, 'Jobs wait for the database');
        await setTimeout(RETRY_AFTER_MS);
      }
    }
  }
  const query: typeof persist = (...statement) => turn.runExclusive(() => persist(...statement));

  // Only the listener passes a callback. It needs a real connection, and reconnects by itself.
  const connect = (listen?: Parameters<pg.Pool['connect']>[0]) =>
    listen ? pool.connect(listen) : Promise.resolve({ query, release() {} });
  // The queue insists on these listeners. The real pool has them.
  const emitter = new EventEmitter().on('error', () => {}).on('connect', () => {});

  return {
    pgPool: Object.assign(emitter, { connect, query }) as unknown as pg.Pool,
    stopWaiting() {
      isPatient = false;
    },
    whenIdle: () => turn.runExclusive(() => {}),
  };
}
