import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import type { Db } from '../../platform/database/db.ts';
import { WORLD } from '../../platform/sphere.ts';
import type { StoreCount, StoreFilter, StorePin, StorePinsQuery } from './list-schemas.ts';
import { isInBox, listedIds, matchStores } from './matching-stores.ts';

const MOST_SINGLE_PINS = 1000;
const SQUARES_ACROSS = 64;

export async function countStores(db: Db, actor: Actor, filter: StoreFilter, now: Date): Promise<StoreCount[]> {
  const brand = await actorBrand(db, actor, filter.brand);
  const withPrecision = (...precisions: string[]) =>
    sql<number>`count(*) filter (where stores.precision = any(${precisions}::text[]))`;
  const { matches } = await matchStores(db, actor, brand.id, filter, now);
  return matches
    .leftJoin(listedIds(brand.id, now).as('listed'), (join) => join.on(sql<boolean>`listed.store_id = stores.id`))
    .select([
      'stores.country',
      sql<number>`count(*)`.as('total'),
      sql<number>`count(listed.store_id)`.as('listed'),
      withPrecision('postcode').as('byPostcode'),
      withPrecision('city', 'approximate').as('byTown'),
      withPrecision('none').as('withoutPin'),
    ])
    .groupBy('stores.country')
    .orderBy('stores.country')
    .execute();
}

/** A pin for each store in view or, if those are too many to send, for each square of a grid over the view. */
export async function findStorePins(db: Db, actor: Actor, query: StorePinsQuery, now: Date): Promise<StorePin[]> {
  const brand = await actorBrand(db, actor, query.brand);
  const view = query.viewport ?? WORLD;
  const { matches } = await matchStores(db, actor, brand.id, query, now);
  const inView = matches.where(isInBox(view));

  const singles = await inView
    .select(['stores.lat', 'stores.lng', 'stores.id'])
    .$narrowType<{ lat: number; lng: number }>()
    .limit(MOST_SINGLE_PINS + 1)
    .execute();
  if (singles.length <= MOST_SINGLE_PINS) {
    return singles.sort((a, b) => a.id - b.id).map(({ id, ...point }) => ({ ...point, count: 1, storeID: id }));
  }

  const width = view.east - view.west + (view.west > view.east ? 360 : 0);
  const side = Math.max(width, view.north - view.south, 0.001) / SQUARES_ACROSS;
  const squares = await inView
    .select([
      sql<number>`avg(stores.lat)`.as('lat'),
      sql<number>`avg(stores.lng)`.as('lng'),
      sql<number>`count(*)`.as('count'),
      sql<number>`min(stores.id)`.as('id'),
    ])
    .groupBy([sql`floor(stores.lat / ${side})`, sql`floor(stores.lng / ${side})`])
    .orderBy('id')
    .execute();
  return squares.map(({ id, ...square }) => ({ ...square, storeID: id }));
}
