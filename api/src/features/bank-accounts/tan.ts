import { canDeliverMail } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import type { Brand } from '../../core/brands.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { sendSms } from '../../platform/sms.ts';
import { mailUser } from '../accounts/account-mail.ts';
import { issueCode, spendCode, wasJustIssued } from '../accounts/one-time-secrets.ts';
import { digest } from '../accounts/tokens.ts';
import { getUser } from '../users/get-user.ts';
import { maskIban } from './iban.ts';

/** A TAN is good for this one change only. */
export interface AccountChange {
  brand: Brand;
  partnerId: number;
  iban: string;
}

const subjectOf = ({ brand, partnerId, iban }: AccountChange): string => digest(`${brand.id} ${partnerId} ${iban}`);

export async function sendTan(platform: Platform, actor: Actor, change: AccountChange): Promise<'EMAIL' | 'SMS'> {
  const { config, db, clock } = platform;
  const user = await getUser(db, actor.userId);
  // Any other phone number could have been changed from a stolen session, without the password.
  const phone = user.signInCode === 'SMS' && config.SMS_URL ? user.phone : null;
  if (!phone && !canDeliverMail(config)) {
    throw new Problem(422, 'not_configured', 'This installation sends no mail, so it cannot send a TAN.');
  }
  if (await wasJustIssued(db, user.id, 'BANK_ACCOUNT', clock())) {
    throw new Problem(422, 'code_just_sent', 'A TAN was just sent. You can ask for another in a minute.');
  }
  const iban = maskIban(change.iban);
  const texts = await loadTexts(db, change.brand.id, 'mail-bank-accounts', user.language);
  const text = (key: string, tan = ''): string => texts.text(`tan.${key}`, { brand: change.brand.name, iban, tan });

  const tan = await inTransaction(db, async (tx) => {
    const code = await issueCode(tx, user.id, 'BANK_ACCOUNT', subjectOf(change), clock());
    const mail = {
      language: texts.language,
      subject: text('subject'),
      intro: text('intro'),
      facts: [],
      quote: code,
      closing: text('closing'),
    };
    if (!phone) await mailUser(tx, config, change.brand, user, mail, clock());
    return code;
  });
  if (phone) await sendSms(platform, phone, text('sms', tan));
  return phone ? 'SMS' : 'EMAIL';
}

/** A wrong TAN uses up an attempt, so the caller must commit either way. */
export const spendTan = async (tx: Tx, actor: Actor, change: AccountChange, tan: string, now: Date): Promise<boolean> =>
  (await spendCode(tx, actor.userId, 'BANK_ACCOUNT', tan.replace(/\s/g, ''), now)) === subjectOf(change);
