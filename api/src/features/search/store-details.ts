import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { ratingOf } from '../catalog/ratings.ts';
import { getListing } from '../listings/get-listing.ts';
import { loadVocabulary } from '../vocabularies/vocabulary.ts';
import { runningDemonstrations } from './filters.ts';
import { listedStore, type Viewer } from './listed-store.ts';
import type { StoreDetails } from './schemas.ts';

export async function getStoreDetails(db: Db, brandId: number, storeId: number, viewer: Viewer): Promise<StoreDetails> {
  const listing = await getListing(db, brandId, storeId, viewer.now);
  const deviceIds = runningDemonstrations(listing.facets, viewer.now).map(({ deviceId }) => deviceId);
  const devices = await db
    .selectFrom('demoDevices')
    .innerJoin('products', 'products.id', 'productId')
    .select(['demoDevices.id', 'productId', 'name', 'image', 'quantity'])
    .select((row) => ratingOf(row.ref('products.id')).as('rating'))
    .where('demoDevices.id', '=', anyOf(deviceIds))
    .orderBy('searchText')
    .orderBy('productId')
    .execute();
  return {
    ...listedStore(listing, await loadVocabulary(db), viewer),
    demoDevices: devices.map(({ productId, ...device }) => ({ ...device, productID: productId })),
  };
}
