import { sql } from 'kysely';
import { type Permission, rolesWith } from '../../core/permissions.ts';
import type { Db } from '../../platform/database/db.ts';
import type { User } from './tables.ts';

export const usersWith = (db: Db, permission: Permission) =>
  db
    .selectFrom('users')
    .selectAll()
    .where(sql<boolean>`roles && ${rolesWith(permission)}::text[]`)
    .orderBy('id')
    .$castTo<User>();

export const companyUsersWith = (db: Db, partnerId: number, permission: Permission): Promise<User[]> =>
  usersWith(db, permission).where('partnerId', '=', partnerId).execute();

/** The brand's own staff with the permission or, if it has none, the system administrators. */
export async function brandStaffWith(db: Db, brandId: number, permission: Permission): Promise<User[]> {
  const ofBrand = db.selectFrom('userBrands').select('userId').where('brandId', '=', brandId);
  const staff = await usersWith(db, permission).where('id', 'in', ofBrand).execute();
  return staff.length > 0 ? staff : usersWith(db, 'installation.manage').execute();
}
