import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { statusesOf } from '../sales/statuses.ts';
import type { Flow, FlowQuery } from './schemas.ts';

interface Movement {
  brandId: number;
  productId: number;
  partnerId: number | null;
  distributorName: string | null;
  day: CalendarDate;
  delivered: number;
  registered: number;
}

const COUNTED_SALES = statusesOf('IN_REVIEW', 'ACTION_NEEDED', 'APPROVED', 'COMPLETED');

/**
 * Units that reached a partner or were registered. A project counts for the distributor that supplied it, since that is
 * where its panels were delivered. A device that was registered in several campaigns counts once.
 */
const movementsOf = (brandId: number): RawBuilder<Movement> => sql`(
  select brand_id, product_id, partner_id, null as distributor_name, delivered_on as day, quantity as delivered, 0 as registered
  from goods_deliveries
  union all
  select pallets.brand_id, product_id, distributors.partner_id, distributors.name,
    coalesce(delivered_on, (pallets.created_at at time zone 'UTC')::date), 1, 0
  from delivered_panels join pallets on pallets.id = pallet_id left join distributors on distributors.id = distributor_id
  union all
  select projects.brand_id, product_id, case when distributor_id is null then installer_id else distributors.partner_id end,
    distributors.name, coalesce(installation_date, (registered_at at time zone 'UTC')::date), 0, quantity
  from project_panels join projects on projects.id = project_id left join distributors on distributors.id = distributor_id
  where projects.status = 'REGISTERED'
  union all
  (select distinct on (product_id, coalesce(upper(serial), imei, ' ' || sale_items.id))
    sales.brand_id, product_id, coalesce(sales.partner_id, stores.partner_id), null, purchase_date, 0, quantity
  from sale_items join sales on sales.id = sale_id left join stores on stores.id = store_id
  where sales.brand_id = ${brandId} and sales.status = any(${COUNTED_SALES}::text[])
  order by product_id, coalesce(upper(serial), imei, ' ' || sale_items.id), sales.id))`;

const GROUPS: Record<FlowQuery['groupBy'], { id: RawBuilder<number | null>; name: RawBuilder<string | null> }> = {
  PRODUCT: { id: sql`products.id`, name: sql`products.name` },
  PARTNER: { id: sql`partners.id`, name: sql`coalesce(partners.name, distributor_name)` },
  MONTH: { id: sql`null::int`, name: sql`to_char(day, 'YYYY-MM')` },
  TOTAL: { id: sql`null::int`, name: sql`null::text` },
};

const SORTS = {
  NAME: sql`lower(flow.name)`,
  DELIVERED: 'delivered',
  REGISTERED: 'registered',
  DIFFERENCE: 'difference',
  SHARE: 'share',
};

export async function findFlow(db: Db, actor: Actor, query: FlowQuery): Promise<ListSource<Flow>> {
  const { q, from, to, partnerID, productID, groupBy, sortOrder } = query;
  const brand = await actorBrand(db, actor, query.brand);
  let movements = db
    .selectFrom(movementsOf(brand.id).as('movement'))
    .innerJoin('products', 'products.id', 'movement.productId')
    .leftJoin('partners', 'partners.id', 'movement.partnerId')
    .where('movement.brandId', '=', brand.id)
    .where(inReachThroughBrand(actor, 'movement.partnerId', 'movement.brandId'))
    .where(containsWords(q, ['products.name', 'articleNumber', 'ean', 'partners.name', 'distributorName']));
  if (from) movements = movements.where('day', '>=', from);
  if (to) movements = movements.where('day', '<=', to);
  if (partnerID) movements = movements.where('movement.partnerId', '=', partnerID);
  if (productID) movements = movements.where('movement.productId', '=', productID);

  const { id, name } = GROUPS[groupBy];
  const groups = movements
    .select([
      id.as('id'),
      name.as('name'),
      sql<number>`sum(delivered)`.as('delivered'),
      sql<number>`sum(registered)`.as('registered'),
      sql<number>`sum(delivered - registered)`.as('difference'),
      sql<number | null>`round(sum(registered)::numeric / nullif(greatest(sum(delivered), 0), 0), 4)::float`.as(
        'share',
      ),
      sql<number>`row_number() over (order by ${name}, ${id})`.as('position'),
    ])
    .groupBy(sql`1, 2`);
  return queryList(
    db.selectFrom(groups.as('flow')).selectAll(),
    { sorts: SORTS, sortOrder, id: 'position' },
    (rows) => rows,
  );
}
