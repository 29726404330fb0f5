import type { SettingReader } from '../../core/settings.ts';
import { endOfDay, startOfDay } from '../../platform/clock.ts';
import { leadSettings } from '../leads/settings.ts';
import { listingChecks } from './listing-checks.ts';
import type { StoreWithBrand } from './load-listing-facts.ts';
import type { Card, Facets } from './tables.ts';

export interface Listing {
  listedUntil: Date | null;
  facets: Facets;
  card: Card;
}

/** All that the public may know of a store; undefined if it is not listed. Fields are named one by one on purpose. */
export function listingOf(store: StoreWithBrand, setting: SettingReader, now: Date): Listing | undefined {
  const checks = listingChecks(store, setting, now);
  const { lat, lng, precision, timeZone } = store;
  if (!checks.every(({ passed }) => passed) || lat === null || lng === null || precision === null) return undefined;
  const ends = checks.flatMap(({ until }) => until?.getTime() ?? []);

  return {
    listedUntil: ends.length > 0 ? new Date(Math.min(...ends)) : null,
    facets: {
      lat,
      lng,
      country: store.country,
      partnerId: store.partnerId,
      name: store.name,
      street: store.street,
      nr: store.nr,
      tier: store.tier,
      recentWatts: store.recentWatts,
      categories: store.categories,
      services: store.services,
      hours: store.hours,
      timeZone,
      productIds: store.goods.flatMap((goods) => goods.product ?? []),
      classIds: store.goods.flatMap((goods) => goods.class ?? []),
      demonstrations: store.readyDevices.map(({ device, product, campaign, from, to }) => ({
        deviceId: device,
        productId: product,
        campaignId: campaign,
        from: startOfDay(from, timeZone).getTime(),
        until: to ? endOfDay(to, timeZone).getTime() : null,
      })),
    },
    card: {
      erpNumber: store.erpNumber,
      complement: store.complement,
      zipcode: store.zipcode,
      city: store.city,
      state: store.state,
      precision,
      phone: store.phone,
      email: store.email,
      homepage: store.homepage,
      description: store.description,
      image: store.image,
      contactable: (store.email ?? setting(leadSettings.fallbackEmail)) !== null,
    },
  };
}
