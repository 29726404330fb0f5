import type { Db } from '../../platform/database/db.ts';
import type { User } from './tables.ts';

const activeUsers = (db: Db) => db.selectFrom('users').selectAll().where('removedAt', 'is', null).$castTo<User>();

export const getUser = (db: Db, id: number): Promise<User> =>
  activeUsers(db).where('id', '=', id).executeTakeFirstOrThrow();

export const findUser = (db: Db, id: number): Promise<User | undefined> =>
  activeUsers(db).where('id', '=', id).executeTakeFirst();

export const findUserByEmail = (db: Db, email: string): Promise<User | undefined> =>
  activeUsers(db).where('email', '=', email.trim().toLowerCase()).executeTakeFirst();
