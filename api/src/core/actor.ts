import { sql } from 'kysely';
import type { Db } from '../platform/database/db.ts';
import { Problem } from '../platform/problem.ts';
import { type ApiScope, type KeyReach, permissionsOfScope, scopesWith } from './api-scopes.ts';
import { type Permission, type Reach, reachOf } from './permissions.ts';

export interface Identity {
  /** For an API key, its stand-in: fit to be named as an author, but nobody to look up or write to. */
  userId: number;
  /** Set if a program is calling with an API key. */
  apiKeyId?: number;
  /** A key has these in place of roles. */
  scopes?: ApiScope[];
  roles: string[];
  /** The company of a partner's user; null for staff and consumers. */
  partnerId: number | null;
  /** The brands that staff work for, or that the company is related to. The installation's default comes first. */
  brandIds: number[];
}

/** Who acts, and how far the permission that they are using reaches. */
export interface Actor extends Identity {
  reach: Reach;
}

export const forbidden = (detail = 'You do not have the permission for this.'): Problem =>
  new Problem(403, 'forbidden', detail);

export const keyReach = ({ partnerId }: Pick<Identity, 'partnerId'>): KeyReach =>
  partnerId === null ? 'BRANDS' : 'COMPANY';

function reachWith(identity: Identity, permission: Permission): Reach | undefined {
  if (!identity.scopes) return reachOf(identity.roles, permission);
  const reach = keyReach(identity);
  return identity.scopes.some((scope) => permissionsOfScope(scope, reach).includes(permission)) ? reach : undefined;
}

function lackingScope(identity: Identity, permission: Permission): Problem {
  const scopes = scopesWith(permission, keyReach(identity));
  return forbidden(
    scopes.length > 0
      ? `This API key needs the scope ${scopes.join(' or ')}.`
      : 'No scope allows this API key to do this.',
  );
}

export const can = (identity: Identity, permission: Permission): boolean =>
  reachWith(identity, permission) !== undefined;

/** The same person using another permission, such as for a field that only staff may change. */
export function acting(identity: Identity, permission: Permission): Actor {
  const reach = reachWith(identity, permission);
  if (!reach) throw identity.scopes ? lackingScope(identity, permission) : forbidden();
  return { ...identity, reach };
}

/** Undefined if the user was removed, or their company is not an approved partner of any brand. */
export async function loadIdentity(db: Db, userId: number): Promise<Identity | undefined> {
  const user = await db
    .selectFrom('users')
    .select(['roles', 'partnerId'])
    .select(sql<number[]>`array(select id from brands order by is_default desc, id)`.as('allBrandIds'))
    .select(
      sql<number[]>`array(
        select brand_id from partner_brands join partners on partners.id = partner_brands.partner_id
        where partners.id = users.partner_id and active and partners.approval = 'APPROVED'
        union select brand_id from user_brands where user_id = users.id)`.as('ownBrandIds'),
    )
    .where('id', '=', userId)
    .where('removedAt', 'is', null)
    .executeTakeFirst();
  if (!user || (user.partnerId !== null && user.ownBrandIds.length === 0)) return undefined;

  const { roles, partnerId, allBrandIds, ownBrandIds } = user;
  const reach = reachOf(roles, 'profile');
  const hasEveryBrand = reach === 'ALL' || reach === 'SELF';
  return { userId, roles, partnerId, brandIds: allBrandIds.filter((id) => hasEveryBrand || ownBrandIds.includes(id)) };
}
