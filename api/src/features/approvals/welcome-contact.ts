import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { issueLink, portalUrl } from '../accounts/account-mail.ts';
import { termsKey } from '../accounts/describe-session.ts';
import { findUserByEmail } from '../users/get-user.ts';
import type { User } from '../users/tables.ts';
import { createUser } from '../users/write-users.ts';
import { senderFor } from './approval-mail.ts';
import type { Access, Application } from './tables.ts';

function createAdministrator(tx: Tx, application: Application, partnerId: number, now: Date): Promise<User> {
  const { email, firstname, lastname, language, brandId, termsUrl, termsVersion, submittedAt } = application;
  const terms =
    termsUrl && termsVersion ? { acceptedTerms: [termsKey(brandId, termsVersion)], termsAcceptedAt: submittedAt } : {};
  return createUser(tx, { email, firstname, lastname, language, roles: ['ADMIN'], partnerId, ...terms }, now);
}

/** Tells the contact of the approval and, unless access is withheld, makes them the company's administrator. */
export async function welcomeContact(
  tx: Tx,
  config: Config,
  actor: Actor,
  { application, partnerId, giveAccess }: { application: Application; partnerId: number; giveAccess: boolean },
  now: Date,
): Promise<Access> {
  const { brandId, email, language, name } = application;
  const { send } = await senderFor(tx, config, brandId, now);
  const letter = { to: email, language, name };
  const known = await findUserByEmail(tx, email);

  if (known ? known.partnerId !== partnerId : !giveAccess) {
    const kind = giveAccess ? 'approvedAddressInUse' : 'approvedWithoutAccess';
    await send({ ...letter, kind, about: `partner:${partnerId}` });
    return giveAccess ? 'ADDRESS_IN_USE' : 'WITHHELD';
  }
  const user = known ?? (await createAdministrator(tx, application, partnerId, now));
  const about = `user:${user.id}`;
  if (user.passwordHash) {
    await send({ ...letter, kind: 'approvedSignIn', about, url: portalUrl(config) });
  } else {
    const url = await issueLink(tx, config, user.id, 'invitation', now, email);
    await send({ ...letter, kind: 'approved', about, url });
    await logChanges(tx, actor, [{ entity: 'USER', entityId: user.id, action: 'INVITED', partnerId }], now);
  }
  return known ? 'ALREADY_USER' : 'INVITED';
}
