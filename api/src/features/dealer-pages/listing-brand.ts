import { type Brand, findBrand } from '../../core/brands.ts';
import type { Db } from '../../platform/database/db.ts';
import { isListed } from '../listings/is-listed.ts';

/** The brand for which the store is listed: the one asked for, or else the default brand before any other. */
export async function listingBrand(
  db: Db,
  storeId: number,
  slug: string | undefined,
  now: Date,
): Promise<Brand | undefined> {
  const listings = db.selectFrom('listings').innerJoin('brands', 'brands.id', 'brandId').selectAll('brands');
  const brands = await listings
    .where('storeId', '=', storeId)
    .where(isListed(now))
    .orderBy('isDefault', 'desc')
    .orderBy('id')
    .execute();
  if (!slug) return brands[0];
  const asked = await findBrand(db, slug);
  return brands.find(({ id }) => id === asked?.id);
}
