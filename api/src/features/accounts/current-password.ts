import { sql } from 'kysely';
import type { Identity } from '../../core/actor.ts';
import { unauthenticated } from '../../http/authentication.ts';
import type { Db } from '../../platform/database/db.ts';
import { invalidInput, type Problem } from '../../platform/problem.ts';
import { getUser } from '../users/get-user.ts';
import type { User } from '../users/tables.ts';
import { isPassword } from './passwords.ts';
import { endSession } from './sessions.ts';

export interface SignedIn {
  actor: Identity;
  sessionId: string;
}

const MOST_TRIES = 5;

const fault = (code: string, detail: string): Problem => invalidInput([{ pointer: '/currentPassword', code, detail }]);

/** An open session alone must not be enough to take over the account, nor to guess its password: wrong ones end it. */
export async function confirmedUser(db: Db, { actor, sessionId }: SignedIn, password?: string): Promise<User> {
  if (!password) throw fault('required', 'This change needs your password');
  const session = db.updateTable('sessions').where('id', '=', sessionId);
  // Counted beforehand, or simultaneous guesses would all be the first.
  const counted = await session
    .set({ wrongPasswords: sql`wrong_passwords + 1` })
    .where('wrongPasswords', '<', MOST_TRIES)
    .returning('wrongPasswords')
    .executeTakeFirst();
  if (!counted) throw unauthenticated();

  const user = await getUser(db, actor.userId);
  if (!(await isPassword(user.passwordHash, password))) {
    if (counted.wrongPasswords === MOST_TRIES) await endSession(db, sessionId);
    throw fault('wrong_password', 'The password is wrong');
  }
  await session.set({ wrongPasswords: 0 }).execute();
  return user;
}
