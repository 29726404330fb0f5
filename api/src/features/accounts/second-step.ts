// The code that follows the password at sign-in.
import { type Config, canDeliverMail } from '../../config.ts';
import { isStaffReach, reachOf } from '../../core/permissions.ts';
import { loadSettings } from '../../core/settings.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { sendSms } from '../../platform/sms.ts';
import type { User } from '../users/tables.ts';
import { updateUser } from '../users/write-users.ts';
import { codeSms, mailNotice } from './account-mail.ts';
import { forgetAuthenticator, spendAppCode } from './authenticators.ts';
import { issueCode, spendCode, wasJustIssued } from './one-time-secrets.ts';
import { endSessions } from './sessions.ts';
import { accountSettings } from './settings.ts';

type Way = User['signInCode'];

export async function isCodeRequired(db: Db, { roles }: User): Promise<boolean> {
  const required = (await loadSettings(db, null))(accountSettings.codeRequiredFor);
  return required === 'EVERYONE' || (required === 'STAFF' && isStaffReach(reachOf(roles, 'profile')));
}

/** Those who must use a code and chose no way get it by mail, so without mail they would be locked out. */
export function checkCodesCanBeRequired(config: Config): void {
  if (canDeliverMail(config)) return;
  throw new Problem(422, 'codes_need_mail', 'Required sign-in codes need a mail server. The operator sets SMTP_URL.');
}

export const wayOfCode = async (db: Db, user: User): Promise<Way> =>
  user.signInCode === 'OFF' && (await isCodeRequired(db, user)) ? 'EMAIL' : user.signInCode;

/** Sends the code, unless an app makes it. Returns the problem that asks for it. */
export async function askForCode(platform: Platform, user: User): Promise<Problem> {
  const { config, db, clock } = platform;
  if (user.signInCode === 'APP') {
    return new Problem(401, 'authenticator_code_required', 'Please repeat the attempt with the code from your app.');
  }
  if (user.signInCode === 'OFF') checkCodesCanBeRequired(config);
  const phone = user.signInCode === 'SMS' && config.SMS_URL ? user.phone : null;
  if (!(await wasJustIssued(db, user.id, 'SIGN_IN', clock()))) {
    const code = await inTransaction(db, async (tx) => {
      const code = await issueCode(tx, user.id, 'SIGN_IN', phone ?? user.email, clock());
      if (!phone) await mailNotice(tx, config, user, { kind: 'code', code }, clock());
      return code;
    });
    if (phone) await sendSms(platform, phone, await codeSms(db, user, code));
  }
  return new Problem(401, 'verification_code_required', 'We have sent you a code. Please repeat the attempt with it.');
}

/** Returns the problem, if there is one: a wrong code is counted, so the caller must commit either way. */
export async function spendSignInCode(tx: Tx, user: User, code: string, now: Date): Promise<Problem | undefined> {
  const wrong = new Problem(401, 'bad_verification_code', 'The code is wrong or has expired.');
  if (user.signInCode !== 'APP') return (await spendCode(tx, user.id, 'SIGN_IN', code, now)) ? undefined : wrong;
  const paused = new Problem(401, 'codes_paused', 'There were too many wrong codes. Please try again in 15 minutes.');
  return { RIGHT: undefined, WRONG: wrong, PAUSED: paused }[await spendAppCode(tx, user.id, code, now)];
}

/** Sessions that began under the old way end, and the user is told. */
export async function changeWayOfCode(
  tx: Tx,
  config: Config,
  user: User,
  { way, keepSessionId }: { way: Way; keepSessionId?: string },
  now: Date,
): Promise<void> {
  await updateUser(tx, user.id, { signInCode: way });
  if (way !== 'APP') await forgetAuthenticator(tx, user.id);
  await endSessions(tx, user.id, keepSessionId);
  await mailNotice(tx, config, user, { kind: 'signInCodeChanged' }, now);
}
