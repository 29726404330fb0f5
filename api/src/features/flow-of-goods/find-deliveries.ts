import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import type { DeliveriesQuery, GoodsDelivery } from './schemas.ts';

const SORTS = {
  DATE: 'deliveredOn',
  PARTNER: sql`lower(partners.name)`,
  PRODUCT: 'products.searchText',
  QUANTITY: 'quantity',
};

export async function findGoodsDeliveries(
  db: Db,
  actor: Actor,
  query: DeliveriesQuery,
): Promise<ListSource<GoodsDelivery>> {
  const { q, from, to, partnerID, productID, sortOrder } = query;
  let matches = db
    .selectFrom('goodsDeliveries as delivery')
    .innerJoin('partners', 'partners.id', 'delivery.partnerId')
    .innerJoin('products', 'products.id', 'delivery.productId')
    .selectAll('delivery')
    .select(['partners.name as partnerName', 'products.name as productName'])
    .where('delivery.brandId', '=', (await actorBrand(db, actor, query.brand)).id)
    .where(inReachThroughBrand(actor, 'delivery.partnerId', 'delivery.brandId'))
    .where(containsWords(q, ['deliveryNumber', 'partners.name', 'products.name', 'articleNumber', 'ean']));
  if (from) matches = matches.where('deliveredOn', '>=', from);
  if (to) matches = matches.where('deliveredOn', '<=', to);
  if (partnerID) matches = matches.where('partners.id', '=', partnerID);
  if (productID) matches = matches.where('products.id', '=', productID);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'delivery.id' }, (rows) =>
    rows.map((row) => ({
      ...row,
      partner: { id: row.partnerId, name: row.partnerName },
      product: { id: row.productId, name: row.productName },
    })),
  );
}
