import { type RawBuilder, sql } from 'kysely';
import { rolesWith } from '../../core/permissions.ts';
import type { Db } from '../../platform/database/db.ts';
import type { User } from '../users/tables.ts';

/** True for a row of `users` who can sign in and answer leads. A removed user has neither password nor roles. */
export const mayAnswer: RawBuilder<boolean> = sql`(
  users.password_hash is not null and users.roles && ${rolesWith('leads.write')}::text[])`;

export const answeringUsers = (db: Db, partnerId: number): Promise<User[]> =>
  db
    .selectFrom('users')
    .selectAll()
    .where('partnerId', '=', partnerId)
    .where(mayAnswer)
    .orderBy('firstname')
    .orderBy('lastname')
    .$castTo<User>()
    .execute();
