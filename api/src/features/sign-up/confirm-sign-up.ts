import type { Config } from '../../config.ts';
import type { Tx } from '../../platform/database/db.ts';
import { violates } from '../../platform/database/errors.ts';
import { Problem } from '../../platform/problem.ts';
import type { Point } from '../../platform/sphere.ts';
import { senderFor } from '../approvals/approval-mail.ts';
import { submitForApproval } from '../approvals/submit-for-approval.ts';
import { companyColumns } from '../partners/company-columns.ts';
import { createPartners } from '../partners/write-partners.ts';
import type { SignUpForm } from './schemas.ts';
import { codeExpired, type Unconfirmed } from './unconfirmed.ts';

/** Creates the partner, waiting for approval. Nobody gets an account before that. */
export async function submitSignUp(
  tx: Tx,
  config: Config,
  { brandId, form, pin }: { brandId: number; form: SignUpForm; pin: Point | undefined },
  now: Date,
): Promise<number> {
  const { displayname: name, address, contact, language } = form;
  const { city, country } = address;
  const company = { ...companyColumns(form), ...pin, email: form.email ?? contact.email, termsAcceptedAt: now };
  const [partner] = await createPartners(
    tx,
    brandId,
    [{ name, country, company, approval: 'PENDING', relation: {} }],
    now,
  );
  const orgunitId = partner?.id as number;

  const { firstname, lastname, email, phone } = contact;
  const person = { firstname, lastname, email, phone, language, message: form.message || null };
  await submitForApproval(
    tx,
    config,
    { kind: 'PARTNER', orgunitId, brandId, name, city, country, ...person },
    orgunitId,
    now,
  );
  const { send } = await senderFor(tx, config, brandId, now);
  await send({ kind: 'received', to: email.toLowerCase(), about: `partner:${orgunitId}`, language, name });
  return orgunitId;
}

/** Submits a sign-up whose code was right. */
export async function confirmSignUp(
  tx: Tx,
  config: Config,
  { tokenHash, brandId, form }: Unconfirmed,
  pin: Point | undefined,
  now: Date,
): Promise<number> {
  const spent = await tx.deleteFrom('signUps').where('tokenHash', '=', tokenHash).returning('email').executeTakeFirst();
  if (!spent) throw codeExpired();
  return submitSignUp(tx, config, { brandId, form, pin }, now).catch((error) => {
    if (!violates(error, 'approvals_one_open_sign_up')) throw error;
    throw new Problem(409, 'already_signed_up', 'A sign-up with this address is already waiting for approval.');
  });
}
