import { type InferResult, type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import type { DeliveriesQuery, Delivery } from './schemas.ts';

const SORTS = { DELIVERY: 'deliveryNumber', ORDER: 'orderNumber', DATE: 'deliveredOn', UPDATED: 'updatedAt', ID: 'id' };

/** For an actor with `deliveries.write`: staff have all of their brands' pallets, and a distributor its own. */
export function palletInReach(actor: Actor): RawBuilder<boolean> {
  const ofBrand = brandInReach(actor, 'pallets.brandId');
  if (isStaffReach(actor.reach)) return ofBrand;
  return sql`(${ofBrand} and pallets.distributor_id in (
    select id from distributors where partner_id = ${actor.partnerId} and status = 'LISTED'))`;
}

const deliveriesInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('pallets')
    .leftJoin('distributors', 'distributors.id', 'distributorId')
    .select(['deliveryId as id', 'pallets.brandId', 'distributorId', 'distributors.name as distributorName'])
    .select(({ fn }) => [
      fn.min('orderNumber').as('orderNumber'),
      fn.min('deliveryNumber').as('deliveryNumber'),
      fn.max('deliveredOn').as('deliveredOn'),
      fn.max('updatedAt').as('updatedAt'),
      fn.count<number>('palletNumber').as('palletCount'),
      sql<string>`string_agg(pallet_number, ' ')`.as('palletNumbers'),
    ])
    .where(palletInReach(actor))
    .groupBy(['deliveryId', 'pallets.brandId', 'distributorId', 'distributors.name']);

type DeliveryRow = InferResult<ReturnType<typeof deliveriesInReach>>[number];
export type OwnDelivery = Delivery & { brandId: number };

async function describe(db: Db, rows: DeliveryRow[]): Promise<OwnDelivery[]> {
  const counted = await sql<{ id: number; panelCount: number; registeredCount: number }>`
    select delivery_id as id, count(*) as panel_count, count(claimed.project_id) as registered_count
    from pallets
    join delivered_panels as panels on pallet_id = pallets.id
    left join claimed_serials as claimed on (claimed.brand_id, claimed.serial_key) = (panels.brand_id, panels.serial_key)
    where delivery_id = any(${rows.map(({ id }) => id)}::int[])
    group by delivery_id`.execute(db);
  const counts = new Map(counted.rows.map((count) => [count.id, count]));
  return rows.map(({ distributorId, distributorName, updatedAt, ...delivery }) => ({
    ...delivery,
    distributor: distributorId && distributorName ? { id: distributorId, name: distributorName } : null,
    panelCount: counts.get(delivery.id)?.panelCount ?? 0,
    registeredCount: counts.get(delivery.id)?.registeredCount ?? 0,
    updatedAt: updatedAt.toISOString(),
  }));
}

export async function readDelivery(db: Db, actor: Actor, id: number): Promise<OwnDelivery> {
  const [delivery] = await describe(db, await deliveriesInReach(db, actor).where('deliveryId', '=', id).execute());
  if (!delivery) throw notFound('delivery');
  return delivery;
}

export async function findDeliveries(db: Db, actor: Actor, query: DeliveriesQuery): Promise<ListSource<Delivery>> {
  const { q, brand, distributorID, deliveredFrom, deliveredTo, updatedSince, sortOrder } = query;
  let matches = db
    .selectFrom(deliveriesInReach(db, actor).as('deliveries'))
    .selectAll()
    .where('brandId', '=', (await actorBrand(db, actor, brand)).id)
    .where(containsWords(q, ['orderNumber', 'deliveryNumber', 'palletNumbers', 'distributorName']));
  if (distributorID) matches = matches.where('distributorId', '=', distributorID);
  if (deliveredFrom) matches = matches.where('deliveredOn', '>=', deliveredFrom);
  if (deliveredTo) matches = matches.where('deliveredOn', '<=', deliveredTo);
  if (updatedSince) matches = matches.where('updatedAt', '>=', new Date(updatedSince));
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'id' }, (rows) => describe(db, rows));
}
