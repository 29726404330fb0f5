import { AsyncLocalStorage } from 'node:async_hooks';
import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPool, type Transaction } from 'kysely';
import type { Tables } from './tables.ts';

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;
export type Tx = Transaction<Tables>;

const currentTransaction = new AsyncLocalStorage<{ open: boolean }>();

export function createDb(pool: PostgresPool): Db {
  const guarded: PostgresPool = {
    connect() {
      // It would hang on the embedded database, and escape the transaction on PostgreSQL.
      if (currentTransaction.getStore()?.open) throw new Error('Inside a transaction, query through its `tx`.');
      return pool.connect();
    },
    end: () => pool.end(),
  };
  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: guarded }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

export function inTransaction<Result>(db: Db, work: (tx: Tx) => Promise<Result>): Promise<Result> {
  return db.transaction().execute(async (tx) => {
    const state = { open: true };
    try {
      return await currentTransaction.run(state, work, tx);
    } finally {
      state.open = false;
    }
  });
}
