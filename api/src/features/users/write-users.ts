import type { Insertable, Updateable } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';
import { violates } from '../../platform/database/errors.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { Problem } from '../../platform/problem.ts';
import type { User } from './tables.ts';

export type NewUser = Omit<Insertable<Tables['users']>, 'createdAt'> & { email: string; brandIds?: number[] };

const inUse = (field: string, detail: string): Problem =>
  new Problem(409, `${field}_in_use`, detail, [{ pointer: `/${field}`, code: `${field}_in_use`, detail }]);

function explainConflict(error: unknown): never {
  if (violates(error, 'users_email_key')) throw inUse('email', 'This e-mail address is already in use.');
  if (violates(error, 'users_verified_phone')) throw inUse('phone', 'This phone number is already in use.');
  throw error;
}

export async function setUserBrands(tx: Tx, userId: number, brandIds: number[]): Promise<void> {
  await tx.deleteFrom('userBrands').where('userId', '=', userId).execute();
  const rows = [...new Set(brandIds)].map((brandId) => ({ userId, brandId }));
  if (rows.length > 0) await tx.insertInto('userBrands').values(rows).execute();
}

/** A taken address is a 409 that says so. Where a stranger may see the answer, ask `findUserByEmail` first. */
export async function createUser(tx: Tx, { brandIds = [], ...fields }: NewUser, now: Date): Promise<User> {
  const user = await tx
    .insertInto('users')
    .values({ ...fields, email: fields.email.toLowerCase(), createdAt: now })
    .returningAll()
    .$castTo<User>()
    .executeTakeFirstOrThrow()
    .catch(explainConflict);
  await setUserBrands(tx, user.id, brandIds);
  return user;
}

/** An author that is no person, such as an API key. It is born removed, so it never signs in, gets mail or is listed. */
export async function createStandIn(tx: Tx, name: string, now: Date): Promise<number> {
  const row = { firstname: name, lastname: '', language: 'en', roles: [], createdAt: now, removedAt: now };
  return (await tx.insertInto('users').values(row).returning('id').executeTakeFirstOrThrow()).id;
}

export async function updateUser(tx: Tx, id: number, changes: Updateable<Tables['users']>): Promise<void> {
  if (Object.values(changes).every((value) => value === undefined)) return;
  await tx.updateTable('users').set(changes).where('id', '=', id).execute().catch(explainConflict);
}

/** Erases the person, and frees the address for a new account. */
export async function blankUser(tx: Tx, id: number, now: Date): Promise<void> {
  await setUserBrands(tx, id, []);
  await updateUser(tx, id, {
    email: null,
    passwordHash: null,
    firstname: '',
    lastname: '',
    phone: null,
    phoneVerifiedAt: null,
    picture: null,
    roles: [],
    removedAt: now,
  });
}
