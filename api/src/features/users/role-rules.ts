import { type Actor, forbidden } from '../../core/actor.ts';
import { isStaffReach, ROLES, reachOf } from '../../core/permissions.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { companyUsersWith, usersWith } from './recipients.ts';
import type { UserResource } from './schemas.ts';

/** Nobody hands out a permission that they lack, or one that reaches further than their own. */
export function mayGrant(actor: Actor, code: string): boolean {
  const role = ROLES.get(code);
  const reach = reachOf(actor.roles, 'users.write');
  if (!role || !reach) return false;
  if (reach === 'ALL') return true;
  const isWithinReach = role.reach === 'COMPANY' || (reach === 'BRANDS' && isStaffReach(role.reach));
  return isWithinReach && role.permissions.every((permission) => reachOf(actor.roles, permission));
}

/** A user is one of staff, a partner's user or a consumer, and has only roles of that kind. */
export function checkRoles(actor: Actor, roles: string[], kept: string[], partnerId: number | null): void {
  const changed = [...roles, ...kept].filter((code) => ROLES.has(code) && roles.includes(code) !== kept.includes(code));
  if (!changed.every((code) => mayGrant(actor, code))) throw forbidden('You may not give or take this role.');

  const reaches = roles.map((code) => ROLES.get(code)?.reach);
  const fits = partnerId
    ? reaches.every((reach) => reach === 'COMPANY')
    : reaches.every(isStaffReach) || reaches.every((reach) => reach === 'SELF');
  if (fits) return;
  const detail = partnerId
    ? "A partner's user can have company roles only"
    : 'Company roles need a partner, and staff roles none';
  throw invalidInput([{ pointer: '/roles', code: 'roles_do_not_fit', detail }]);
}

/** Staff of several brands, and system administrators, are managed only by someone who covers all of that. */
export async function checkMayManage(tx: Tx, actor: Actor, user: UserResource): Promise<void> {
  if (actor.reach === 'ALL') return;
  const brands = await tx.selectFrom('userBrands').select('brandId').where('userId', '=', user.id).execute();
  const outranks = reachOf(user.roles, 'profile') === 'ALL';
  if (outranks || brands.some(({ brandId }) => !actor.brandIds.includes(brandId))) {
    throw forbidden('This user also works for brands that are not yours.');
  }
}

/** Refuses roles that would leave a company, or the installation, without an administrator who can sign in. */
export async function keepAnAdministrator(tx: Tx, user: UserResource, newRoles: string[]): Promise<void> {
  const permission = user.partner ? 'users.write' : 'installation.manage';
  if (!reachOf(user.roles, permission) || reachOf(newRoles, permission)) return;
  const administrators = user.partner
    ? await companyUsersWith(tx, user.partner.id, permission)
    : await usersWith(tx, permission).execute();
  const others = administrators.filter(({ id }) => id !== user.id);
  // An invitation to the wrong address can always be taken back.
  if (user.status === 'INVITED' || others.some(({ passwordHash }) => passwordHash)) return;
  throw new Problem(422, 'last_administrator', 'The last administrator must stay. Appoint another one first.');
}
