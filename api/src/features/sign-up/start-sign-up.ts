import type { Config } from '../../config.ts';
import { brandSettings } from '../../core/brand-settings.ts';
import { loadSettings } from '../../core/settings.ts';
import { later, MINUTE_MS } from '../../platform/clock.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { digest, randomCode, randomToken } from '../accounts/tokens.ts';
import { senderFor } from '../approvals/approval-mail.ts';
import { normalizePostcode, postcodePattern } from '../geocoding/postcode-format.ts';
import { companyFaults } from '../partners/company-fields.ts';
import { findUserByEmail } from '../users/get-user.ts';
import type { SignUpDraft, SignUpForm } from './schemas.ts';
import { aboutSignUp, codeDigest } from './unconfirmed.ts';

const MAILS_PER_ADDRESS = { count: 5, withinMs: 15 * MINUTE_MS };

/** Refuses what a schema cannot see, because it depends on the country or the brand. */
export async function checkSignUp(db: Db, brandId: number, draft: SignUpDraft): Promise<void> {
  const { country, zipcode } = draft.address;
  const faults = companyFaults(draft);
  if (!zipcode && postcodePattern(country)) {
    faults.push({ pointer: '/address/zipcode', code: 'required', detail: 'This field is required' });
  }
  // A spreadsheet drops leading zeros, which `normalizePostcode` puts back. A person has left out a digit.
  if (zipcode && /^\d+$/.test(zipcode) && normalizePostcode(country, zipcode).endsWith(`0${zipcode}`)) {
    faults.push({
      pointer: '/address/zipcode',
      code: 'invalid_postcode',
      detail: 'Must be a postcode of this country',
    });
  }
  if ((await loadSettings(db, brandId))(brandSettings.restrictedCountries).includes(country)) {
    faults.push({ pointer: '/address/country', code: 'restricted_country', detail: 'This country is not served' });
  }
  if (faults.length > 0) throw invalidInput(faults);
}

async function protectInbox(tx: Tx, email: string, now: Date): Promise<void> {
  const recent = tx.selectFrom('signUps').select('createdAt').where('email', '=', email);
  const sent = await recent.where('createdAt', '>', later(now, -MAILS_PER_ADDRESS.withinMs)).execute();
  if (sent.length < MAILS_PER_ADDRESS.count) return;
  throw new Problem(422, 'too_many_codes', 'Too many codes were sent to this address. Try again in 15 minutes.');
}

/** Mails a code to the contact, or tells them that they have an account. The caller cannot tell which. */
export async function startSignUp(
  tx: Tx,
  config: Config,
  brandId: number,
  form: SignUpForm,
  now: Date,
): Promise<string> {
  const email = form.contact.email.toLowerCase();
  await protectInbox(tx, email, now);
  const hasAccount = (await findUserByEmail(tx, email)) !== undefined;
  const token = randomToken();
  const tokenHash = digest(token);
  const code = randomCode();
  const codeHash = hasAccount ? null : codeDigest(token, code);
  await tx
    .insertInto('signUps')
    .values({ tokenHash, brandId, email, form: JSON.stringify(form), codeHash, createdAt: now })
    .execute();

  // Neither mail holds anything that the sender typed, since the address is not proven yet.
  const content = hasAccount ? { kind: 'hasAccount', url: portalUrl(config) } : { kind: 'code', quote: code };
  const { send } = await senderFor(tx, config, brandId, now);
  await send({ ...content, to: email, about: aboutSignUp(tokenHash), language: form.language });
  return token;
}
