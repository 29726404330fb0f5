import type { Updateable } from 'kysely';
import { loadSettings } from '../../core/settings.ts';
import { HOUR_MS, later, utcDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { distanceKm } from '../../platform/sphere.ts';
import type { CampaignOffer } from '../campaigns/schemas.ts';
import { locateBuiltIn } from '../geocoding/locate-built-in.ts';
import { readQuery } from '../geocoding/read-query.ts';
import { isInCountries } from './completion.ts';
import type { SalePatch } from './form.ts';
import { refuse } from './read-items.ts';
import { saleSettings } from './settings.ts';
import type { SaleRow } from './tables.ts';

export type SaleColumns = Updateable<Tables['sales']>;

/** It is that much later in the first time zone than in UTC. */
const EARLIEST_ZONE_MS = 14 * HOUR_MS;

/** A partner names one of its own stores; a consumer, a listed one or any shop by name. */
async function readStore(
  db: Db,
  sale: SaleRow,
  campaign: CampaignOffer,
  { storeID, storeName }: SalePatch,
): Promise<SaleColumns> {
  if (!storeID) {
    if (storeName && sale.partnerId) refuse('/storeName', 'store_by_name', 'Name one of your stores with `storeID`');
    return storeID === null || storeName !== undefined ? { storeId: null, storeName: storeName || null } : {};
  }
  if (storeID === sale.storeId) return {};
  const stores = db.selectFrom('stores').select(['name', 'country']).where('id', '=', storeID).forKeyShare();
  const listed = db.selectFrom('listings').select('storeId').where('brandId', '=', sale.brandId);
  const allowed = sale.partnerId ? stores.where('partnerId', '=', sale.partnerId) : stores.where('id', 'in', listed);
  const store = (await allowed.executeTakeFirst()) ?? refuse('/storeID', 'unknown_store', 'There is no such store');
  if (!isInCountries(campaign, store.country)) {
    refuse('/storeID', 'store_not_in_campaign', "The campaign does not run in this store's country");
  }
  return { storeId: storeID, storeName: store.name };
}

export async function readPurchase(
  db: Db,
  sale: SaleRow,
  campaign: CampaignOffer,
  patch: SalePatch,
  now: Date,
): Promise<SaleColumns> {
  const { purchaseDate, salePoint, sellerID } = patch;
  if (purchaseDate && purchaseDate > utcDate(later(now, EARLIEST_ZONE_MS))) {
    refuse('/purchaseDate', 'date_in_future', 'Must not be in the future');
  }
  if (salePoint && !['BOTH', salePoint].includes(campaign.salePoint)) {
    refuse('/salePoint', 'sale_point_not_in_campaign', `The campaign is for ${campaign.salePoint.toLowerCase()} sales`);
  }
  if (sellerID) {
    const sellers = db.selectFrom('sellers').select('id').where('partnerId', '=', sale.partnerId).forKeyShare();
    if (!(await sellers.where('id', '=', sellerID).executeTakeFirst()))
      refuse('/sellerID', 'unknown_seller', 'There is no such seller');
  }
  const { invoiceNumber, orderNumber } = patch;
  const store = await readStore(db, sale, campaign, patch);
  return { purchaseDate, salePoint, sellerId: sellerID, invoiceNumber, orderNumber, ...store };
}

/** How far a partner's customer lives from the store, if that is past the limit. Addresses go to no outside service. */
export async function mismatchKmOf(db: Db, sale: SaleRow): Promise<number | null> {
  if (!sale.partnerId || !sale.consumerId || sale.salePoint !== 'OFFLINE') return null;
  const store = await db.selectFrom('stores').select(['lat', 'lng']).where('id', '=', sale.storeId).executeTakeFirst();
  const { person } = await db
    .selectFrom('consumers')
    .select('person')
    .where('id', '=', sale.consumerId)
    .executeTakeFirstOrThrow();
  if (!person.address?.zipcode || !store || store.lat === null || store.lng === null) return null;

  const { country, zipcode, city } = person.address;
  const places = await locateBuiltIn(db, readQuery({ country, zipcode, city: city ?? undefined }), 'en');
  if (places.length === 0) return null;
  const from = { lat: store.lat, lng: store.lng };
  const km = Math.round(Math.min(...places.map(({ latitude: lat, longitude: lng }) => distanceKm(from, { lat, lng }))));
  return km > (await loadSettings(db, sale.brandId))(saleSettings.mismatchKm) ? km : null;
}
