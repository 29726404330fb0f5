import type { Config } from '../../config.ts';
import { logChanges } from '../../core/change-log.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import { enqueue, type Job } from '../../platform/jobs/job.ts';
import { findUser, findUserByEmail, getUser } from '../users/get-user.ts';
import type { User } from '../users/tables.ts';
import { updateUser } from '../users/write-users.ts';
import { LINKS, mailLink, mailNotice } from './account-mail.ts';
import { findLink, forgetSecrets, type LinkPurpose, spendSecret, wasJustIssued } from './one-time-secrets.ts';
import { endSessions } from './sessions.ts';
import { forgetAttempts } from './sign-in-attempts.ts';

/** The mail is written by a job that is queued for any name, so the answer's time tells nothing about the account. */
export const mailRequestedLink: Job<{ userID: number | null; kind: 'recovery' | 'unblock' }> = {
  name: 'mail-requested-link',
  async run({ config, db, clock }, { userID, kind }) {
    await inTransaction(db, async (tx) => {
      const user = userID ? await findUser(tx, userID) : undefined;
      if (!user || (await wasJustIssued(tx, user.id, LINKS[kind].purpose, clock()))) return;
      await mailLink(tx, config, user, kind, clock());
    });
  },
};

export async function requestLink(tx: Tx, username: string, kind: 'recovery' | 'unblock'): Promise<void> {
  await enqueue(tx, mailRequestedLink, { userID: (await findUserByEmail(tx, username))?.id ?? null, kind });
}

/** Whoever knew the old password is signed out, and links that they asked for end. */
export async function replacePassword(
  tx: Tx,
  config: Config,
  user: User,
  { passwordHash, keepSessionId }: { passwordHash: string; keepSessionId?: string },
  now: Date,
): Promise<void> {
  await updateUser(tx, user.id, { passwordHash });
  await endSessions(tx, user.id, keepSessionId);
  await forgetSecrets(tx, user.id);
  await forgetAttempts(tx, user.email);
  if (user.passwordHash) await mailNotice(tx, config, user, { kind: 'passwordChanged' }, now);
  await logOwnChange(tx, user, ['password'], now);
}

export async function setPasswordByLink(
  tx: Tx,
  config: Config,
  token: string,
  passwordHash: string,
  now: Date,
): Promise<void> {
  const { userId } = await findLink(tx, token, ['FIRST_ACCESS', 'RECOVERY'], now);
  await updateUser(tx, userId, { emailVerifiedAt: now });
  await replacePassword(tx, config, await getUser(tx, userId), { passwordHash }, now);
}

export async function confirmLink(tx: Tx, config: Config, token: string, now: Date): Promise<LinkPurpose> {
  const link = await findLink(tx, token, ['UNBLOCK', 'EMAIL_CHANGE'], now);
  const user = await getUser(tx, link.userId);
  if (link.purpose === 'UNBLOCK') {
    await spendSecret(tx, link);
    await forgetAttempts(tx, user.email);
  } else {
    await updateUser(tx, user.id, { email: link.subject, emailVerifiedAt: now });
    await forgetSecrets(tx, user.id);
    await mailNotice(tx, config, user, { kind: 'emailChanged' }, now);
    await logOwnChange(tx, user, ['email'], now);
  }
  return link.purpose;
}

export const logOwnChange = (tx: Tx, { id, partnerId }: User, fields: string[], now: Date): Promise<void> =>
  logChanges(tx, { userId: id }, [{ entity: 'USER', entityId: id, action: 'UPDATED', fields, partnerId }], now);
