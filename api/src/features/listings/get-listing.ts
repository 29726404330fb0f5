import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import type { Card, Facets } from './tables.ts';

/** To the public, a store that is not listed does not exist. */
export async function getListing(
  db: Db,
  brandId: number,
  storeId: number,
  now: Date,
): Promise<{ storeId: number; facets: Facets; card: Card }> {
  const listing = await db
    .selectFrom('listings')
    .select(['facets', 'card', 'listedUntil'])
    .where('storeId', '=', storeId)
    .where('brandId', '=', brandId)
    .executeTakeFirst();
  if (!listing?.facets || !listing.card || (listing.listedUntil && listing.listedUntil <= now)) throw notFound('store');
  return { storeId, facets: listing.facets, card: listing.card };
}
