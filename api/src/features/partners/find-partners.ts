import { sql } from 'kysely';
import { type Actor, acting, can } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { type ListSource, queryList } from '../../http/lists.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { WORLD } from '../../platform/sphere.ts';
import type { PartnerPin, PartnersQuery, PinsQuery } from './list-schemas.ts';
import { inBox, matchPartners, POSITION } from './match-partners.ts';
import { loadCompanies, loadRelations } from './read-partners.ts';
import type { PartnerOfBrand } from './schemas.ts';

const MOST_SINGLE_PINS = 2000;
const CELLS_ACROSS = 40;

const SORTS = {
  COMPANY: 'relation.company',
  STREET: 'relation.street',
  ZIPCODE: 'relation.zipcode',
  CITY: 'relation.city',
  // By tier, and within one by what was installed in the last 12 months.
  BRAND_RANKING: sql`coalesce(terms.position, 1000) * 1e12::bigint - relation.recent_watts`,
  ERP_NUMBER: 'relation.erpNumber',
  ERP_USAGE: 'terms.position',
  CONTRACT_END: 'relation.contractEnd',
  CERTIFICATION_END: 'relation.certifiedUntil',
  RECERTIFICATION_REQUEST: 'relation.recertificationRequestedAt',
  LAST_LOGIN: 'login.at',
  NEXT_AUDIT: 'audited.nextAuditOn',
  CREATED: 'relation.createdAt',
  ID: 'relation.partnerId',
};

const nextAudits = (db: Db, brandId: number) =>
  db
    .selectFrom('storeAuditDates')
    .innerJoin('stores', 'stores.id', 'storeId')
    .select((row) => ['partnerId', row.fn.min('nextAuditOn').as('nextAuditOn')])
    .where('brandId', '=', brandId)
    .groupBy('partnerId');

export async function findPartners(
  db: Db,
  actor: Actor,
  query: PartnersQuery,
  now: Date,
): Promise<ListSource<PartnerOfBrand>> {
  const brand = await actorBrand(db, actor, query.brand);
  const sortsByAudit = query.sortOrder.startsWith('NEXT_AUDIT');
  if (sortsByAudit) acting(actor, 'audits.read');
  const audits = nextAudits(db, brand.id);
  const { matches, distance } = await matchPartners(db, actor, brand.id, query, now);
  const order = { sorts: { ...SORTS, DISTANCE: distance }, sortOrder: query.sortOrder, id: SORTS.ID };
  const sorted = matches
    .select(distance.as('distance'))
    .$if(sortsByAudit, (all) => all.leftJoin(audits.as('audited'), 'audited.partnerId', 'relation.partnerId'));
  return queryList(sorted, order, async (rows) => {
    const ids = rows.map(({ id }) => id);
    const companies = await loadCompanies(db, ids, brand.id);
    const relations = await loadRelations(db, actor, ids, brand.id, now);
    const audited = can(actor, 'audits.read') ? await audits.where('partnerId', '=', anyOf(ids)).execute() : [];
    const auditDates = new Map(audited.map(({ partnerId, nextAuditOn }) => [partnerId, nextAuditOn]));
    return rows.flatMap(({ id, distance }) => {
      const [company, relation] = [companies.get(id), relations.get(id)];
      return company && relation ? { ...company, relation, nextauditdate: auditDates.get(id) ?? null, distance } : [];
    });
  });
}

/** A pin for each matching partner or, if there are too many, for each cell of a grid over them. */
export async function findPins(db: Db, actor: Actor, query: PinsQuery, now: Date): Promise<PartnerPin[]> {
  const brand = await actorBrand(db, actor, query.brand);
  const { matches } = await matchPartners(db, actor, brand.id, query, now);
  const points = matches
    .select([POSITION.lat.as('lat'), POSITION.lng.as('lng')])
    .where(inBox(POSITION, query.viewport ?? WORLD));
  const { rows } = await sql<Omit<PartnerPin, 'partnerID'> & { id: number }>`
    with points as materialized (${points}), grid as (
      select count(*) <= ${MOST_SINGLE_PINS} as singly,
        greatest(max(lat) - min(lat), max(lng) - min(lng), 1e-6) / ${CELLS_ACROSS} as cell
      from points
    )
    select avg(lat) as lat, avg(lng) as lng, count(*) as count, min(id) as id from points, grid
    group by case when singly then id else floor(lat / cell) end, floor(lng / cell)
    order by id`.execute(db);
  return rows.map(({ id, ...pin }) => ({ ...pin, partnerID: pin.count === 1 ? id : null }));
}
