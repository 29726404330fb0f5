import { loadIdentity } from '../../core/actor.ts';
import { loadSettings } from '../../core/settings.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { sendSms } from '../../platform/sms.ts';
import { behindCaptcha } from '../captcha/behind-captcha.ts';
import { findUserByEmail } from '../users/get-user.ts';
import type { User } from '../users/tables.ts';
import { updateUser } from '../users/write-users.ts';
import { codeSms, mailNotice } from './account-mail.ts';
import { issueCode, spendCode } from './one-time-secrets.ts';
import { isPassword } from './passwords.ts';
import type { Credentials } from './schemas.ts';
import { type Session, startSession } from './sessions.ts';
import { accountSettings } from './settings.ts';
import { countAttempt, failedAttempts, forgetAttempts, uncountAttempt } from './sign-in-attempts.ts';

const refused = (code: string, detail: string): Problem => new Problem(401, code, detail);

/** Counts the attempt, if the name may still be tried. */
async function admitAttempt(platform: Platform, { username, captcha }: Credentials): Promise<void> {
  const { db, clock } = platform;
  const setting = await loadSettings(db, null);
  function check(failures: number): void {
    if (failures >= setting(accountSettings.blockAfter)) {
      throw refused('account_blocked', 'There were too many failed attempts. Ask for a link to unblock the account.');
    }
    if (failures >= setting(accountSettings.captchaAfter) && !captcha) {
      throw refused('captcha_required', 'Please repeat the attempt with a captcha.');
    }
  }

  check(await failedAttempts(db, username));
  const count = async (tx: Tx): Promise<void> => check(await countAttempt(tx, username, clock()));
  await (captcha ? behindCaptcha(platform, { answer: captcha, action: 'login' }, count) : inTransaction(db, count));
}

async function sendCode(platform: Platform, user: User): Promise<void> {
  const { config, db, clock } = platform;
  const phone = user.signInCode === 'SMS' && config.SMS_URL ? user.phone : null;
  const code = await inTransaction(db, async (tx) => {
    const code = await issueCode(tx, user.id, 'SIGN_IN', phone ?? user.email, clock());
    if (!phone) await mailNotice(tx, config, user, { kind: 'code', code }, clock());
    return code;
  });
  if (phone) await sendSms(platform, phone, await codeSms(db, user, code));
}

export async function signIn(platform: Platform, credentials: Credentials): Promise<Session> {
  const { db, clock } = platform;
  const { username, password, code, stayLoggedIn } = credentials;
  await admitAttempt(platform, credentials);

  const user = await findUserByEmail(db, username);
  if (!(await isPassword(user?.passwordHash, password)) || !user) {
    throw refused('bad_credentials', 'The e-mail address or the password is wrong.');
  }
  if (!(await loadIdentity(db, user.id))) {
    await uncountAttempt(db, username);
    throw new Problem(403, 'no_access', 'Your company is not, or not yet, a partner of one of our brands.');
  }
  if (user.signInCode !== 'OFF' && !code) {
    await uncountAttempt(db, username);
    await sendCode(platform, user);
    throw refused('verification_code_required', 'We have sent you a code. Please repeat the attempt with it.');
  }

  const session = await inTransaction(db, async (tx) => {
    if (user.signInCode !== 'OFF' && !(await spendCode(tx, user.id, 'SIGN_IN', code ?? '', clock()))) return undefined;
    await forgetAttempts(tx, username);
    await updateUser(tx, user.id, { lastLoginAt: clock() });
    return startSession(tx, user.id, stayLoggedIn, clock());
  });
  if (!session) throw refused('bad_verification_code', 'The code is wrong or has expired.');
  return session;
}
