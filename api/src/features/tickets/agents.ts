import type { Db } from '../../platform/database/db.ts';
import { brandStaffWith, usersWith } from '../users/recipients.ts';
import type { User } from '../users/tables.ts';
import { ANSWERED_WITH } from './tables.ts';

/** Those who answer a brand's tickets: its editors, and the system administrators. */
export async function supportAgents(db: Db, brandId: number): Promise<User[]> {
  const editors = await brandStaffWith(db, brandId, ANSWERED_WITH);
  const administrators = await usersWith(db, 'installation.manage').execute();
  return [...new Map([...editors, ...administrators].map((user) => [user.id, user])).values()];
}
