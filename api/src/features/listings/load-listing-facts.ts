import { type Selectable, sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { isCampaignProduct } from '../demo-devices/demo-devices.ts';
import type { ListingFacts } from './listing-checks.ts';

export type StoreWithBrand = Selectable<Tables['stores']> &
  ListingFacts & {
    brandId: number;
    erpNumber: string | null;
    tier: string | null;
    recentWatts: number;
    goods: { product: number | null; class: number | null }[];
    readyDevices: { device: number; product: number; campaign: number; from: CalendarDate; to: CalendarDate | null }[];
  };

/** What `listingChecks` needs, for each of the stores and each brand that its partner is related to. */
export const listingFactsQuery = (db: Db, storeIds: number[]) =>
  db
    .selectFrom('stores')
    .innerJoin('partners', 'partners.id', 'stores.partnerId')
    .innerJoin('partnerBrands as relation', 'relation.partnerId', 'stores.partnerId')
    .leftJoin('storeBrands', (join) =>
      join.onRef('storeBrands.storeId', '=', 'stores.id').onRef('storeBrands.brandId', '=', 'relation.brandId'),
    )
    .where('stores.id', '=', sql<number>`any(${storeIds}::int[])`)
    .selectAll('stores')
    .selectAll('relation')
    .select([
      'partners.approval as partnerApproval',
      'storeBrands.erpNumber',
      'storeBrands.droppedAt',
      'storeBrands.hiddenAt',
    ]);

/** The same rows with all else that a listing holds. */
export function loadListingFacts(db: Db, storeIds: number[]): Promise<StoreWithBrand[]> {
  return listingFactsQuery(db, storeIds)
    .select((row) => [
      jsonArrayFrom(
        row
          .selectFrom('assortments')
          .select(['productId as product', 'classId as class'])
          .whereRef('assortments.storeId', '=', 'stores.id')
          .whereRef('assortments.brandId', '=', 'relation.brandId')
          .orderBy('productId')
          .orderBy('classId'),
      ).as('goods'),
      jsonArrayFrom(
        row
          .selectFrom('demoDevices')
          .innerJoin('readyDemoDevices', 'demoDeviceId', 'demoDevices.id')
          .innerJoin('campaigns', 'campaigns.id', 'campaignId')
          .where(isCampaignProduct)
          .select(['demoDevices.id as device', 'productId as product', 'campaignId as campaign'])
          .select(['startsOn as from', 'endsOn as to'])
          .whereRef('demoDevices.storeId', '=', 'stores.id')
          .whereRef('campaigns.brandId', '=', 'relation.brandId')
          .orderBy('demoDevices.id')
          .orderBy('campaignId'),
      ).as('readyDevices'),
    ])
    .execute();
}
