import { type Generated, type Selectable, sql } from 'kysely';
import { HOUR_MS, later, MINUTE_MS } from '../../platform/clock.ts';
import { type Db, inTransaction } from '../../platform/database/db.ts';
import type { Json, Tables } from '../../platform/database/tables.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { forgetMail } from '../../platform/mail/outbox.ts';
import { Problem } from '../../platform/problem.ts';
import { digest } from '../accounts/tokens.ts';
import type { SignUpForm } from './schemas.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** Sign-ups that wait for their code. An address may have several, so nobody can occupy another's. */
    signUps: {
      tokenHash: string;
      brandId: number;
      email: string;
      form: Json<SignUpForm>;
      /** Null if the address has an account: then no code is right, but all else looks the same. */
      codeHash: string | null;
      attempts: Generated<number>;
      createdAt: Date;
    };
  }
}

export type Unconfirmed = Selectable<Tables['signUps']>;

export const CODE = { validMs: 30 * MINUTE_MS, attempts: 5 };

export const aboutSignUp = (tokenHash: string): string => `sign-up:${tokenHash}`;
export const codeDigest = (token: string, code: string): string => digest(`${token}:${code.replace(/\s/g, '')}`);
export const codeExpired = (): Problem =>
  new Problem(422, 'code_expired', 'This code has expired or was tried too often. Ask for a new one.');

/** Uses up an attempt, whatever the outcome, so call it outside a transaction. */
export async function tryCode(db: Db, token: string, code: string, now: Date): Promise<Unconfirmed> {
  const signUp = await db
    .updateTable('signUps')
    .set({ attempts: sql`attempts + 1` })
    .where('tokenHash', '=', digest(token))
    .where('attempts', '<', CODE.attempts)
    .where('createdAt', '>', later(now, -CODE.validMs))
    .returningAll()
    .executeTakeFirst();
  if (!signUp) throw codeExpired();
  if (signUp.codeHash === codeDigest(token, code)) return signUp;
  const fault = { pointer: '/code', code: 'wrong_code', detail: 'This is not the code that was mailed.' };
  throw new Problem(422, fault.code, fault.detail, [fault]);
}

export const forgetOldSignUps: Job = {
  name: 'forget-old-sign-ups',
  schedule: '41 * * * *',
  run: ({ db, clock }) =>
    inTransaction(db, async (tx) => {
      const old = tx.deleteFrom('signUps').where('createdAt', '<', later(clock(), -HOUR_MS));
      for (const { tokenHash } of await old.returning('tokenHash').execute())
        await forgetMail(tx, aboutSignUp(tokenHash));
    }),
};
