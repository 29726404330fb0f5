import { sql } from 'kysely';
import { type Actor, can } from '../../core/actor.ts';
import type { Brand } from '../../core/brands.ts';
import { actorBrand, brandInReach, checkStoreInReach, partnerInReach } from '../../core/scope.ts';
import { loadSettings } from '../../core/settings.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { distanceKm, type Point } from '../../platform/sphere.ts';
import { listingChecks } from '../listings/listing-checks.ts';
import { listingFactsQuery } from '../listings/load-listing-facts.ts';
import { sharedStoreIds } from './lock-stores.ts';
import type { Store, StoreWithGoods } from './schemas.ts';

interface Viewpoint {
  brand: Brand;
  point?: Point;
  now: Date;
}

/** Stores that are known to be within reach, as one brand has them, in the order of `ids`. */
export async function describeStores(db: Db, actor: Actor, ids: number[], viewpoint: Viewpoint): Promise<Store[]> {
  const { brand, point, now } = viewpoint;
  const rows = await listingFactsQuery(db, ids)
    .where('relation.brandId', '=', brand.id)
    .select([
      'partners.name as partnerName',
      sql<Date | null>`(select max(last_login_at) from users where partner_id = stores.partner_id)`.as('lastLogin'),
      sql<number>`(select count(*) from leads
        where store_id = stores.id and ${brandInReach(actor, 'leads.brandId')})`.as('leadCount'),
    ])
    .orderBy(sql`array_position(${ids}::int[], stores.id)`)
    .execute();
  const setting = await loadSettings(db, brand.id);
  const shared = new Set(await sharedStoreIds(db, actor, ids));
  const ofBrand = db.selectFrom('storeAuditDates').selectAll().where('brandId', '=', brand.id);
  const audited = can(actor, 'audits.read') ? await ofBrand.where('storeId', '=', anyOf(ids)).execute() : [];
  const auditDates = new Map(audited.map((dates) => [dates.storeId, dates]));

  return rows.map((row) => {
    const { street, nr, complement, zipcode, city, state, country, lat, lng } = row;
    const failedRules = listingChecks(row, setting, now).flatMap(({ rule, passed }) => (passed ? [] : rule));
    return {
      id: row.id,
      orgunitID: row.id,
      displayname: row.name,
      brand: brand.slug,
      erpnumber: row.erpNumber,
      partner: { id: row.partnerId, name: row.partnerName },
      address: { street, nr, complement, zipcode, city, state, country, lat, lng },
      precision: row.precision,
      timeZone: row.timeZone,
      distance: point && lat !== null && lng !== null ? distanceKm(point, { lat, lng }) : null,
      phone: row.phone,
      fax: row.fax,
      email: row.email,
      type: row.type,
      homepage: row.homepage,
      description: row.description,
      image: row.image,
      categories: row.categories,
      services: row.services,
      openingtimes: row.hours.times,
      closedDates: row.hours.closedDates,
      hoursNote: row.hours.note,
      visible: row.visible,
      hidden: row.hiddenAt !== null || row.droppedAt !== null,
      listed: failedRules.length === 0,
      failedRules,
      approval: row.approval,
      source: row.source,
      shared: shared.has(row.id),
      erpusage: row.tier,
      endOfContract: row.contractEnd,
      lastLogin: row.lastLogin?.toISOString() ?? null,
      lastauditdate: auditDates.get(row.id)?.lastAuditOn ?? null,
      nextauditdate: auditDates.get(row.id)?.nextAuditOn ?? null,
      leadCount: row.leadCount,
      createdAt: row.createdAt.toISOString(),
      updatedAt: row.updatedAt.toISOString(),
    };
  });
}

/** The brand with this slug or, without one, the first of the actor's through which the store is within reach. */
export async function brandOfStore(db: Db, actor: Actor, id: number, slug?: string): Promise<Brand> {
  if (slug) {
    const brand = await actorBrand(db, actor, slug);
    await checkStoreInReach(db, actor, id, brand.id);
    return brand;
  }
  for (const brandId of actor.brandIds) {
    const brand = await db
      .selectFrom(['brands', 'stores'])
      .selectAll('brands')
      .where('brands.id', '=', brandId)
      .where('stores.id', '=', id)
      .where(partnerInReach(actor, 'stores.partnerId', brandId))
      .executeTakeFirst();
    if (brand) return brand;
  }
  throw notFound('store');
}

/** The brand comes from `brandOfStore`. */
export async function readStore(db: Db, actor: Actor, id: number, brand: Brand, now: Date): Promise<StoreWithGoods> {
  const [store] = await describeStores(db, actor, [id], { brand, now });
  if (!store) throw notFound('store');
  const sold = db.selectFrom('assortments').where('storeId', '=', id).where('assortments.brandId', '=', brand.id);
  const products = await sold
    .innerJoin('products', 'products.id', 'productId')
    .select(['products.id', 'products.name'])
    .orderBy('products.searchText')
    .orderBy('products.id')
    .execute();
  const classes = await sold.select('classId').orderBy('classId').execute();
  return {
    ...store,
    products,
    productIDs: products.map((product) => product.id),
    classOfGoodsIDs: classes.flatMap(({ classId }) => classId ?? []),
  };
}
