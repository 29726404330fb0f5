import { loadIdentity } from '../../core/actor.ts';
import { loadSettings } from '../../core/settings.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { behindCaptcha } from '../captcha/behind-captcha.ts';
import type { User } from '../users/tables.ts';
import { updateUser } from '../users/write-users.ts';
import { isPassword } from './passwords.ts';
import type { Credentials } from './schemas.ts';
import { askForCode, spendSignInCode, wayOfCode } from './second-step.ts';
import { endSession, type Session, startSession } from './sessions.ts';
import { accountSettings } from './settings.ts';
import { countAttempt, failedAttempts, forgetAttempts, uncountAttempt } from './sign-in-attempts.ts';

interface Client {
  userAgent?: string;
  /** The session that the client has so far. Signing in again replaces it. */
  sessionId?: string;
}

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

/** `user` is the one with the typed name, if there is one. */
export async function signIn(
  platform: Platform,
  user: User | undefined,
  credentials: Credentials,
  { userAgent, sessionId }: Client,
): Promise<Session & { secondStep: User['signInCode'] }> {
  const { db, clock } = platform;
  const { username, password, code, stayLoggedIn: remembered } = credentials;
  await admitAttempt(platform, credentials);

  if (!(await isPassword(user?.passwordHash, password)) || !user) {
    throw refused('bad_credentials', 'The e-mail address or the password is wrong.');
  }
  if (!(await loadIdentity(db, user.id))) {
    await uncountAttempt(db, username);
    throw new Problem(403, 'no_access', 'Your company is not, or not yet, a partner of one of our brands.');
  }
  const secondStep = await wayOfCode(db, user);
  if (secondStep !== 'OFF' && !code) {
    await uncountAttempt(db, username);
    throw await askForCode(platform, user);
  }

  const outcome = await inTransaction(db, async (tx) => {
    const problem = secondStep !== 'OFF' && (await spendSignInCode(tx, user, code ?? '', clock()));
    if (problem) return problem;
    await forgetAttempts(tx, username);
    await updateUser(tx, user.id, { lastLoginAt: clock() });
    await endSession(tx, sessionId, user.id);
    return startSession(tx, { userId: user.id, remembered, userAgent }, clock());
  });
  if (outcome instanceof Problem) throw outcome;
  return { ...outcome, secondStep };
}
