import { sql } from 'kysely';
import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Actor } from '../../core/actor.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { partnerInReach } from '../../core/scope.ts';
import { loadSettings } from '../../core/settings.ts';
import { utcDate } from '../../platform/clock.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { certificationStatus, expiringThrough } from './certification.ts';
import type { CompanyResource, PartnerResource, RelationResource } from './schemas.ts';
import { partnerSettings } from './settings.ts';

const ofUsers = <Value>(aggregate: string) =>
  sql<Value>`(select ${sql.raw(aggregate)} from users where partner_id = partners.id and removed_at is null)`;

/** By id. It does not ask who may see them. */
export async function loadCompanies(db: Db, ids: number[], brandId: number): Promise<Map<number, CompanyResource>> {
  const rows = await db
    .selectFrom('partners')
    .selectAll()
    .select((row) => [
      sql<number>`(select count(*) from stores where partner_id = partners.id)`.as('storeCount'),
      ofUsers<number>('count(*)').as('userCount'),
      ofUsers<Date | null>('max(last_login_at)').as('lastLogin'),
      jsonObjectFrom(
        row
          .selectFrom('stores')
          .leftJoin('storeBrands', (join) => join.onRef('storeId', '=', 'stores.id').on('brandId', '=', brandId))
          .select([
            'stores.id',
            'erpNumber as erpnumber',
            'stores.street',
            'stores.nr',
            'stores.zipcode',
            'stores.city',
          ])
          .whereRef('stores.partnerId', '=', 'partners.id')
          .orderBy('stores.id')
          .limit(1),
      ).as('store'),
    ])
    .where('id', '=', anyOf(ids))
    .execute();

  const companies = rows.map(
    ({ name, legalName, street, nr, complement, zipcode, city, state, country, lat, lng, store, ...row }) => ({
      ...row,
      orgunitID: row.id,
      displayname: name,
      company: legalName,
      address: { street, nr, complement, zipcode, city, state, country, lat, lng },
      firstStore: store && { ...store, orgunitID: store.id },
      lastLogin: row.lastLogin?.toISOString() ?? null,
      termsAcceptedAt: row.termsAcceptedAt?.toISOString() ?? null,
      createdAt: row.createdAt.toISOString(),
      updatedAt: (row.updatedAt ?? row.createdAt).toISOString(),
    }),
  );
  return new Map(companies.map((company) => [company.id, company]));
}

/** The relations with one brand that the actor may see, by the partner's id. */
export async function loadRelations(
  db: Db,
  actor: Actor,
  ids: number[],
  brandId: number,
  now: Date,
): Promise<Map<number, RelationResource>> {
  const rows = await db
    .selectFrom('partnerBrands')
    .innerJoin('brands', 'brands.id', 'partnerBrands.brandId')
    .selectAll('partnerBrands')
    .select((row) => [
      'brands.slug',
      jsonObjectFrom(
        row
          .selectFrom('users')
          .select(['users.id', sql<string>`firstname || ' ' || lastname`.as('name'), sql<string>`email`.as('email')])
          .whereRef('users.id', '=', 'accountManagerId')
          .where('removedAt', 'is', null),
      ).as('manager'),
      jsonArrayFrom(
        row
          .selectFrom('channels')
          .innerJoin('channelPartners', 'channelId', 'channels.id')
          .select(['channels.id', 'channels.name'])
          .whereRef('channelPartners.partnerId', '=', 'partnerBrands.partnerId')
          .where('channels.brandId', '=', brandId)
          .orderBy('channels.name'),
      ).as('channels'),
    ])
    .where('partnerId', '=', anyOf(ids))
    .where('brandId', '=', brandId)
    .where(partnerInReach(actor, 'partnerBrands.partnerId', brandId))
    .execute();

  const today = utcDate(now);
  const expiringUntil = expiringThrough(today, (await loadSettings(db, brandId))(partnerSettings.reminderDays));
  const resourceOf = (row: (typeof rows)[number]): RelationResource => ({
    brand: row.slug,
    active: row.active,
    erpnumber: row.partnerNumber,
    erpusage: row.tier,
    endOfContract: row.contractEnd,
    certifiedOn: row.certifiedOn,
    certifiedUntil: row.certifiedUntil,
    certificationStatus: certificationStatus(row.certifiedUntil, today, expiringUntil),
    recertificationRequestedAt: row.recertificationRequestedAt?.toISOString() ?? null,
    accountManager: row.manager,
    channels: isStaffReach(actor.reach) ? row.channels : [],
  });
  return new Map(rows.map((row) => [row.partnerId, resourceOf(row)]));
}

export async function readRelation(
  db: Db,
  actor: Actor,
  id: number,
  brandId: number,
  now: Date,
): Promise<RelationResource> {
  const relation = (await loadRelations(db, actor, [id], brandId, now)).get(id);
  if (!relation) throw notFound('partner');
  return relation;
}

export async function readPartner(db: Db, actor: Actor, id: number, now: Date): Promise<PartnerResource> {
  const relations = new Map<number, RelationResource>();
  for (const brandId of actor.brandIds) {
    const relation = (await loadRelations(db, actor, [id], brandId, now)).get(id);
    if (relation) relations.set(brandId, relation);
  }
  const [brandId] = relations.keys();
  const company = brandId && (await loadCompanies(db, [id], brandId)).get(id);
  if (!company) throw notFound('partner');
  return { ...company, relations: [...relations.values()] };
}
