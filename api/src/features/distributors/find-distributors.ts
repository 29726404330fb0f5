import { sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Actor } from '../../core/actor.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { actorBrand, brandInReach, inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import type { Distributor, DistributorsQuery } from './schemas.ts';

const SORTS = {
  NAME: sql`lower(distributors.name)`,
  STATUS: sql`(array_position(array['PROPOSED', 'LISTED', 'ARCHIVED'], status), lower(distributors.name))`,
  ID: 'distributors.id',
};

/** A brand's distributors are open to all its partners, but a proposal belongs to its installer. */
function distributorsInReach(db: Db, actor: Actor) {
  const links = sql<number>`(select count(*) from distributor_installers where distributor_id = distributors.id)`;
  const company = (column: 'partnerId' | 'proposedById') =>
    jsonObjectFrom(
      db
        .selectFrom('partners')
        .select(['id', 'name'])
        .where('partners.id', '=', sql.ref<number>(`distributors.${column}`)),
    );
  return db
    .selectFrom('distributors')
    .select(['id', 'brandId', 'name', 'countries', 'status'])
    .select([company('partnerId').as('partner'), company('proposedById').as('proposedBy')])
    .select((isStaffReach(actor.reach) ? links : sql<number | null>`null::int`).as('installerCount'))
    .where(brandInReach(actor, 'distributors.brandId'))
    .where(({ or, eb }) =>
      or([
        eb('proposedById', 'is', null),
        inReachThroughBrand(actor, 'distributors.proposedById', 'distributors.brandId'),
      ]),
    );
}

export type OwnDistributor = Distributor & { brandId: number };

export async function readDistributor(db: Db, actor: Actor, id: number): Promise<OwnDistributor> {
  const distributor = await distributorsInReach(db, actor).where('id', '=', id).executeTakeFirst();
  if (!distributor) throw notFound('distributor');
  return distributor;
}

export async function findDistributors(
  db: Db,
  actor: Actor,
  { q, brand, country, status, installerID, own, sortOrder }: DistributorsQuery,
): Promise<ListSource<Distributor>> {
  let matches = distributorsInReach(db, actor)
    .where('brandId', '=', (await actorBrand(db, actor, brand)).id)
    .where('status', 'in', status?.length ? status : ['LISTED', 'PROPOSED'])
    .where(containsWords(q, ['distributors.name']));
  if (country) matches = matches.where(sql<boolean>`${country} = any(countries)`);
  if (installerID) matches = matches.where(sql<boolean>`coalesce(proposed_by_id = ${installerID}, true)`);
  if (own) matches = matches.where('partnerId', '=', actor.partnerId);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'distributors.id' }, (rows) => rows);
}

/** The listed distributors that the actor may act for: all of the brand's for staff, else that of their company. */
export function distributorsActedFor(db: Db, actor: Actor, brandId: number) {
  return db
    .selectFrom('distributors')
    .where('brandId', '=', brandId)
    .where('status', '=', 'LISTED')
    .$if(!isStaffReach(actor.reach), (listed) => listed.where('partnerId', '=', actor.partnerId));
}

/** The listed distributors, and the installer's own proposals. */
export const distributorsUsableBy = (db: Db, { installerId, brandId }: { installerId: number; brandId: number }) =>
  db
    .selectFrom('distributors')
    .select(['id', 'name', 'status'])
    .where('brandId', '=', brandId)
    .where(({ or, and }) => or([and({ status: 'LISTED' }), and({ status: 'PROPOSED', proposedById: installerId })]));
