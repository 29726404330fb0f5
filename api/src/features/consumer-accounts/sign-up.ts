// Only the address is stored before it is proven. Name and password come from whoever opens the mailed link,
// so nobody can prepare an account for another's address.
import { type Expression, type Generated, type SqlBool, sql } from 'kysely';
import type { Config } from '../../config.ts';
import { type Identity, loadIdentity } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { DAY_MS, HOUR_MS, later } from '../../platform/clock.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { forgetMail } from '../../platform/mail/outbox.ts';
import { acceptTerms } from '../accounts/describe-session.ts';
import { linkInvalid } from '../accounts/one-time-secrets.ts';
import { forgetAttempts } from '../accounts/sign-in-attempts.ts';
import { digest, randomToken } from '../accounts/tokens.ts';
import { requestSubscription } from '../newsletter/subscribe.ts';
import { findUserByEmail } from '../users/get-user.ts';
import { createUser } from '../users/write-users.ts';
import { mailConsumerLink } from './link-mail.ts';
import type { NewAccount } from './schemas.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** One for each mail. If the address has an account, the token was told to nobody. */
    consumerSignUps: { id: Generated<number>; brandId: number; email: string; tokenHash: string; createdAt: Date };
  }
}

const VALID_MS = DAY_MS;
const MAILS_PER_HOUR = 3;

const aboutSignUp = (id: number): string => `consumer-sign-up:${id}`;

/** Mails a link, or word that there is an account. Both take the same work, so the caller cannot tell which. */
export async function requestSignUp(
  tx: Tx,
  config: Config,
  { brandId, language, ...form }: { brandId: number; email: string; language: string },
  now: Date,
): Promise<void> {
  const email = form.email.toLowerCase();
  const earlier = tx.selectFrom('consumerSignUps').select('id').where('email', '=', email);
  if ((await earlier.where('createdAt', '>', later(now, -HOUR_MS)).execute()).length >= MAILS_PER_HOUR) return;

  const token = randomToken();
  const { id } = await tx
    .insertInto('consumerSignUps')
    .values({ brandId, email, tokenHash: digest(token), createdAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  const link = (await findUserByEmail(tx, email))
    ? ({ kind: 'hasAccount', page: 'login' } as const)
    : ({ kind: 'signUp', page: `consumer-sign-up/${token}` } as const);
  await mailConsumerLink(tx, config, { ...link, brandId, email, language, about: aboutSignUp(id) }, now);
}

/** Locks it, so that in a transaction only one caller gets to use it. */
export async function findSignUp(db: Db, token: string, now: Date): Promise<{ email: string; brandId: number }> {
  const signUp = await db
    .selectFrom('consumerSignUps')
    .select(['email', 'brandId'])
    .where('tokenHash', '=', digest(token))
    .where('createdAt', '>', later(now, -VALID_MS))
    .forUpdate()
    .executeTakeFirst();
  if (!signUp || (await findUserByEmail(db, signUp.email))) throw linkInvalid();
  return signUp;
}

/** Deletes sign-ups with their mail. */
export async function forgetSignUps(tx: Tx, which: Expression<SqlBool>): Promise<void> {
  const deleted = await tx.deleteFrom('consumerSignUps').where(which).returning('id').execute();
  for (const { id } of deleted) await forgetMail(tx, aboutSignUp(id));
}

export async function openAccount(
  tx: Tx,
  config: Config,
  form: NewAccount,
  passwordHash: string,
  now: Date,
): Promise<void> {
  const { firstname, lastname, language } = form;
  const { email, brandId } = await findSignUp(tx, form.token, now);
  const person = { email, firstname, lastname, language };
  const { id } = await createUser(tx, { ...person, passwordHash, roles: ['CUSTOMER'], emailVerifiedAt: now }, now);
  await acceptTerms(tx, config, (await loadIdentity(tx, id)) as Identity, now);
  await forgetSignUps(tx, sql`email = ${email}`);
  // Many try to sign in before they find that they have no account.
  await forgetAttempts(tx, email);
  if (form.newsletter) await requestSubscription(tx, { brandId, email, language, source: 'ACCOUNT' }, now);
  await logChanges(tx, { userId: id }, [{ entity: 'USER', entityId: id, action: 'CREATED', brandId }], now);
}

export const forgetOldConsumerSignUps: Job = {
  name: 'forget-old-consumer-sign-ups',
  schedule: '47 * * * *',
  run: ({ db, clock }) => inTransaction(db, (tx) => forgetSignUps(tx, sql`created_at <= ${later(clock(), -VALID_MS)}`)),
};
