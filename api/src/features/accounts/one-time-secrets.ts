import { type Generated, type Selectable, sql } from 'kysely';
import { later, MINUTE_MS } from '../../platform/clock.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { Problem } from '../../platform/problem.ts';
import { digest, randomCode } from './tokens.ts';

export const LINK_PURPOSES = ['FIRST_ACCESS', 'RECOVERY', 'UNBLOCK', 'EMAIL_CHANGE'] as const;
export type LinkPurpose = (typeof LINK_PURPOSES)[number];
export type CodePurpose = 'SIGN_IN' | 'PHONE' | 'BANK_ACCOUNT';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** A user has one link or code for each purpose; a new one ends the last. */
    oneTimeSecrets: {
      userId: number;
      purpose: LinkPurpose | CodePurpose;
      hash: string;
      /** The address or number that it proves. */
      subject: string | null;
      attempts: Generated<number>;
      createdAt: Date;
      expiresAt: Date;
    };
  }
}

type Secret = Selectable<Tables['oneTimeSecrets']>;
export type Link = Secret & { purpose: LinkPurpose };

const CODE = { validMs: 10 * MINUTE_MS, attempts: 5 };

export async function saveSecret(tx: Tx, secret: Omit<Secret, 'attempts'>): Promise<void> {
  await tx
    .insertInto('oneTimeSecrets')
    .values(secret)
    .onConflict((conflict) => conflict.columns(['userId', 'purpose']).doUpdateSet({ ...secret, attempts: 0 }))
    .execute();
}

export async function forgetSecrets(tx: Tx, userId: number): Promise<void> {
  await tx.deleteFrom('oneTimeSecrets').where('userId', '=', userId).execute();
}

/** Keeps a stranger from flooding an inbox, and from ending a link that is just being opened. */
export async function wasJustIssued(db: Db, userId: number, purpose: Secret['purpose'], now: Date): Promise<boolean> {
  const secrets = db.selectFrom('oneTimeSecrets').select('userId').where('createdAt', '>', later(now, -MINUTE_MS));
  return (await secrets.where('userId', '=', userId).where('purpose', '=', purpose).execute()).length > 0;
}

export const linkInvalid = (): Problem =>
  new Problem(422, 'link_invalid', 'This link has expired or was already used.');

/** Locks the link, so that in a transaction only one caller gets to spend it. */
export async function findLink(db: Db, token: string, purposes: readonly LinkPurpose[], now: Date): Promise<Link> {
  const link = await db
    .selectFrom('oneTimeSecrets')
    .selectAll()
    .where('hash', '=', digest(token))
    .where('purpose', 'in', purposes)
    .where('expiresAt', '>', now)
    .forUpdate()
    .$castTo<Link>()
    .executeTakeFirst();
  if (!link) throw linkInvalid();
  return link;
}

export async function spendSecret(tx: Tx, { userId, purpose }: Secret): Promise<void> {
  await tx.deleteFrom('oneTimeSecrets').where('userId', '=', userId).where('purpose', '=', purpose).execute();
}

export async function issueCode(
  tx: Tx,
  userId: number,
  purpose: CodePurpose,
  subject: string,
  now: Date,
): Promise<string> {
  const code = randomCode();
  await saveSecret(tx, {
    userId,
    purpose,
    hash: digest(code),
    subject,
    createdAt: now,
    expiresAt: later(now, CODE.validMs),
  });
  return code;
}

/** Returns what a right code proves. A wrong one uses up an attempt, so the caller must commit either way. */
export async function spendCode(
  tx: Tx,
  userId: number,
  purpose: CodePurpose,
  code: string,
  now: Date,
): Promise<string | null> {
  const secret = await tx
    .updateTable('oneTimeSecrets')
    .set({ attempts: sql`attempts + 1` })
    .where('userId', '=', userId)
    .where('purpose', '=', purpose)
    .where('attempts', '<', CODE.attempts)
    .where('expiresAt', '>', now)
    .returningAll()
    .executeTakeFirst();
  if (secret?.hash !== digest(code)) return null;
  await spendSecret(tx, secret);
  return secret.subject;
}
