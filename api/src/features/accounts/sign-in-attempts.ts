// Attempts are counted for any name that is typed, so that a captcha or a block does not tell whether an account exists.
import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import { digest } from './tokens.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    signInAttempts: { usernameHash: string; count: number; lastAt: Date };
  }
}

const keyOf = (username: string): string => digest(username.trim().toLowerCase());

export async function failedAttempts(db: Db, username: string): Promise<number> {
  const attempts = db.selectFrom('signInAttempts').select('count').where('usernameHash', '=', keyOf(username));
  return (await attempts.executeTakeFirst())?.count ?? 0;
}

/** An attempt counts as failed until it succeeds, or simultaneous guesses would all be the first. Returns those before it. */
export async function countAttempt(db: Db, username: string, now: Date): Promise<number> {
  const { count } = await db
    .insertInto('signInAttempts')
    .values({ usernameHash: keyOf(username), count: 1, lastAt: now })
    .onConflict((conflict) =>
      conflict.column('usernameHash').doUpdateSet({ count: sql`sign_in_attempts.count + 1`, lastAt: now }),
    )
    .returning('count')
    .executeTakeFirstOrThrow();
  return count - 1;
}

/** For an attempt that was neither a success nor a wrong guess. */
export async function uncountAttempt(db: Db, username: string): Promise<void> {
  const attempts = db.updateTable('signInAttempts').set({ count: sql`greatest(count - 1, 0)` });
  await attempts.where('usernameHash', '=', keyOf(username)).execute();
}

export async function forgetAttempts(db: Db, username: string): Promise<void> {
  await db.deleteFrom('signInAttempts').where('usernameHash', '=', keyOf(username)).execute();
}
