import type { Command } from '../../cli/command.ts';
import { logChanges } from '../../core/change-log.ts';
import { reachOf } from '../../core/permissions.ts';
import { email as emailAddress } from '../../http/fields.ts';
import { inTransaction } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { issueLink } from '../accounts/account-mail.ts';
import { forgetAuthenticator } from '../accounts/authenticators.ts';
import { findUserByEmail } from './get-user.ts';
import { createUser, updateUser } from './write-users.ts';

/** For an administrator who exists already it is the way back in: a new link, and no code at sign-in. */
export const createAdmin: Command<{ email: string }> = async ({ config, db, clock }, args, terminal) => {
  const email = emailAddress.safeParse(args.email).data;
  if (!email) throw new Problem(400, 'invalid_email', `"${args.email}" is not an e-mail address.`);

  const link = await inTransaction(db, async (tx) => {
    const existing = await findUserByEmail(tx, email);
    if (existing && !reachOf(existing.roles, 'installation.manage')) {
      throw new Problem(409, 'email_in_use', 'That address belongs to a user who is no system administrator.');
    }
    const fields = { email, firstname: '', lastname: '', language: 'en', roles: ['SYSADMIN'] };
    const { id } = existing ?? (await createUser(tx, fields, clock()));
    await updateUser(tx, id, { signInCode: 'OFF' });
    await forgetAuthenticator(tx, id);
    await logChanges(tx, null, [{ entity: 'USER', entityId: id, action: 'INVITED' }], clock());
    return issueLink(tx, config, id, 'invitation', clock());
  });
  terminal.print(`Open this link to set the password of ${email}. It works once, within 7 days.\n${link}`);
};
