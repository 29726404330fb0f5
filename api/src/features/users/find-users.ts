import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { STAFF_ROLES } from '../../core/permissions.ts';
import { actorBrand, partnerInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import type { UserResource, UsersQuery } from './schemas.ts';

const SORTS = {
  NAME: sql`lower(users.lastname || ' ' || users.firstname)`,
  EMAIL: 'users.email',
  COMPANY: sql`lower(partners.name)`,
  LAST_LOGIN: 'users.lastLoginAt',
  ID: 'users.id',
};

const worksFor = (brandIds: number[]): RawBuilder<boolean> =>
  sql`exists (select from user_brands where user_id = users.id and brand_id = any(${brandIds}::int[]))`;

function inReach(actor: Actor, brandId?: number): RawBuilder<boolean> {
  const ofPartner = partnerInReach(actor, 'users.partnerId', brandId);
  if (actor.reach !== 'ALL' && actor.reach !== 'BRANDS') return ofPartner;
  const ofBrand = worksFor(brandId ? [brandId] : actor.brandIds);
  const ofNoBrand = sql`(users.partner_id is null and not ${worksFor(actor.brandIds)})`;
  return sql`(${ofPartner} or ${ofBrand} or ${actor.reach === 'ALL' ? ofNoBrand : sql`false`})`;
}

const usersInReach = (db: Db, actor: Actor, brandId?: number) =>
  db
    .selectFrom('users')
    .leftJoin('partners', 'partners.id', 'users.partnerId')
    .selectAll('users')
    .select('partners.name as partnerName')
    .select(
      sql<string[]>`array(
        select slug from user_brands join brands on brands.id = brand_id where user_id = users.id order by brands.id
      )`.as('brands'),
    )
    .where('users.removedAt', 'is', null)
    .where(inReach(actor, brandId));

type Row = Awaited<ReturnType<ReturnType<typeof usersInReach>['execute']>>[number];

const resourceOf = (row: Row): UserResource => ({
  id: row.id,
  email: row.email ?? '',
  firstname: row.firstname,
  lastname: row.lastname,
  phone: row.phone,
  picture: row.picture,
  preferredLanguage: row.language,
  roles: row.roles,
  partner: row.partnerId === null ? null : { id: row.partnerId, name: row.partnerName ?? '' },
  brands: row.brands,
  status: row.passwordHash ? 'ACTIVE' : 'INVITED',
  signInCode: row.signInCode,
  lastLogin: row.lastLoginAt?.toISOString() ?? null,
  createdAt: row.createdAt.toISOString(),
});

export async function readUser(db: Db, actor: Actor, id: number): Promise<UserResource> {
  const row = await usersInReach(db, actor).where('users.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('user');
  return resourceOf(row);
}

export async function findUsers(db: Db, actor: Actor, query: UsersQuery): Promise<ListSource<UserResource>> {
  const { q, partnerID, staff, role, status, sortOrder } = query;
  const brandId = query.brand ? (await actorBrand(db, actor, query.brand)).id : undefined;
  let matches = usersInReach(db, actor, brandId).where(
    containsWords(q, ['users.firstname', 'users.lastname', 'users.email', 'partners.name']),
  );
  if (partnerID) matches = matches.where('users.partnerId', '=', partnerID);
  if (staff !== undefined) matches = matches.where(sql<boolean>`(users.roles && ${STAFF_ROLES}::text[]) = ${staff}`);
  if (role) matches = matches.where(sql<boolean>`${role} = any(users.roles)`);
  if (status) matches = matches.where('users.passwordHash', status === 'INVITED' ? 'is' : 'is not', null);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'users.id' }, (rows) => rows.map(resourceOf));
}
