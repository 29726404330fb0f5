import { canDeliverMail } from '../../config.ts';
import { changedFields } from '../../core/change-log.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { sendSms } from '../../platform/sms.ts';
import { findUserByEmail, getUser } from '../users/get-user.ts';
import type { User } from '../users/tables.ts';
import { updateUser } from '../users/write-users.ts';
import { codeSms, mailLink, mailNotice } from './account-mail.ts';
import { saveAuthenticator } from './authenticators.ts';
import { confirmedUser, type SignedIn } from './current-password.ts';
import { issueCode, spendCode, wasJustIssued } from './one-time-secrets.ts';
import { logOwnChange } from './recovery.ts';
import type { NewAuthenticator, Profile, ProfilePatch } from './schemas.ts';
import { changeWayOfCode } from './second-step.ts';

const fault = (field: string, code: string, detail: string): Problem =>
  invalidInput([{ pointer: `/${field}`, code, detail }]);

const wrongCode = (): Problem => fault('code', 'bad_verification_code', 'The code is wrong or has expired');

export const profileOf = (user: User): Profile => ({
  id: user.id,
  email: user.email,
  emailVerified: user.emailVerifiedAt !== null,
  firstname: user.firstname,
  lastname: user.lastname,
  phone: user.phone,
  phoneVerified: user.phoneVerifiedAt !== null,
  picture: user.picture,
  preferredLanguage: user.language,
  signInCode: user.signInCode,
  roles: user.roles,
  termsAcceptedAt: user.termsAcceptedAt?.toISOString() ?? null,
  lastLogin: user.lastLoginAt?.toISOString() ?? null,
});

export async function changeProfile(platform: Platform, signedIn: SignedIn, form: ProfilePatch): Promise<Profile> {
  const { config, db, clock } = platform;
  const user = await getUser(db, signedIn.actor.userId);
  const { currentPassword, ...patch } = form;
  const fields = changedFields(profileOf(user), patch);
  const { preferredLanguage: language, signInCode, ...sameNames } = patch;
  const isNewPhone = fields.includes('phone');

  if ((signInCode ?? user.signInCode) === 'SMS' && (isNewPhone || !user.phoneVerifiedAt)) {
    throw fault(isNewPhone ? 'phone' : 'signInCode', 'phone_not_verified', 'Codes by SMS need a verified phone number');
  }
  const way = fields.includes('signInCode') ? signInCode : undefined;
  if (way === 'APP') throw fault('signInCode', 'needs_authenticator', 'Use PUT /v1/trader/profile/authenticator');
  if (way) {
    await confirmedUser(db, signedIn, currentPassword);
    // With no way to deliver the code, the user would be locked out.
    const canSend = { OFF: true, EMAIL: canDeliverMail(config), SMS: Boolean(config.SMS_URL) }[way];
    if (!canSend) throw fault('signInCode', 'not_configured', 'This installation cannot send codes that way');
  }
  return inTransaction(db, async (tx) => {
    await updateUser(tx, user.id, { ...sameNames, language, phoneVerifiedAt: isNewPhone ? null : undefined });
    if (way) await changeWayOfCode(tx, config, user, { way, keepSessionId: signedIn.sessionId }, clock());
    await logOwnChange(tx, user, fields, clock());
    return profileOf(await getUser(tx, user.id));
  });
}

export async function adoptAuthenticator(
  { config, db, clock }: Platform,
  signedIn: SignedIn,
  form: NewAuthenticator,
): Promise<Profile> {
  const user = await confirmedUser(db, signedIn, form.currentPassword);
  return inTransaction(db, async (tx) => {
    if (!(await saveAuthenticator(tx, user.id, form, clock()))) throw wrongCode();
    await changeWayOfCode(tx, config, user, { way: 'APP', keepSessionId: signedIn.sessionId }, clock());
    await logOwnChange(tx, user, ['signInCode'], clock());
    return profileOf(await getUser(tx, user.id));
  });
}

/** The new address gets a link or, if it has an account already, word of that. The caller is not told which. */
export async function requestEmailChange({ config, db, clock }: Platform, user: User, email: string): Promise<void> {
  await inTransaction(db, async (tx) => {
    const owner = await findUserByEmail(tx, email);
    if (owner && owner.id !== user.id) await mailNotice(tx, config, owner, { kind: 'emailInUse' }, clock());
    else await mailLink(tx, config, { ...user, email }, 'emailChange', clock());
  });
}

export async function sendPhoneCode(platform: Platform, user: User): Promise<void> {
  const { config, db, clock } = platform;
  const { phone } = user;
  if (!config.SMS_URL) throw new Problem(422, 'not_configured', 'This installation sends no text messages.');
  if (!phone) throw new Problem(422, 'no_phone', 'Please save a phone number first.');
  if (await wasJustIssued(db, user.id, 'PHONE', clock())) {
    throw new Problem(422, 'code_just_sent', 'A code was just sent. You can ask for another in a minute.');
  }
  const code = await inTransaction(db, (tx) => issueCode(tx, user.id, 'PHONE', phone, clock()));
  await sendSms(platform, phone, await codeSms(db, user, code));
}

export async function verifyPhone({ db, clock }: Platform, user: User, code: string): Promise<Profile> {
  const isVerified = await inTransaction(db, async (tx) => {
    const phone = await spendCode(tx, user.id, 'PHONE', code, clock());
    if (phone === null || phone !== user.phone) return false;
    await updateUser(tx, user.id, { phone, phoneVerifiedAt: clock() });
    return true;
  });
  if (!isVerified) throw wrongCode();
  return profileOf(await getUser(db, user.id));
}
