import { brandSettings } from '../core/brand-settings.ts';
import { saveSetting } from '../core/settings.ts';
import { createCampaign } from '../features/campaigns/campaigns.ts';
import { markReady, registerDemoDevices } from '../features/demo-devices/demo-devices.ts';
import { createPartners } from '../features/partners/write-partners.ts';
import { createStores, replaceAssortments } from '../features/stores/write-stores.ts';
import { addToDate, utcDate } from '../platform/clock.ts';
import type { DemoBrand } from './brands.ts';
import { DEMO_COUNTRIES } from './countries.ts';
import { inventDealers } from './invent-dealers.ts';
import { type Seeding, seedCatalog } from './seed-catalog.ts';

async function stockStores(seeding: Seeding, storeIds: number[], catalog: number[], campaignId: number): Promise<void> {
  const { tx, dice, brandId } = seeding;
  const assortments = storeIds.map((storeId) => ({ storeId, productIds: dice.some(catalog, 0.6), classIds: [] }));
  await replaceAssortments(tx, brandId, assortments);

  const devices = dice
    .some(assortments, 0.55)
    .flatMap(({ storeId, productIds }) =>
      dice.some(productIds, 0.7).map((productId) => ({ storeId, productId, quantity: dice.between(1, 3) })),
    );
  await markReady(tx, campaignId, dice.some(await registerDemoDevices(tx, devices), 0.9));
}

/** Gives a brand its settings, catalog and half of each country's dealers. */
export async function seedBrand(seeding: Seeding, brand: DemoBrand): Promise<void> {
  const { tx, dice, brandId, now } = seeding;
  for (const [setting, value] of brand.settings) await saveSetting(tx, brandId, setting, value);
  await saveSetting(tx, brandId, brandSettings.mailSender, `hello@${brand.slug}.example`);
  const catalog = await seedCatalog(seeding, brand.catalog);
  const startsOn = addToDate(utcDate(now), { months: -2 });
  const campaignId = await createCampaign(tx, { brandId, name: 'Try it in store', startsOn, productIds: catalog });

  for (const country of DEMO_COUNTRIES) {
    const dealers = inventDealers(country, brand, country.dealers / 2, dice);
    const companies = dealers.map(({ store, relation }) => ({ ...store, relation, store }));
    const partners = await createPartners(tx, brandId, companies, now);
    const stores = partners.map(({ id, store }) => ({ ...store, partnerId: id }));
    const storeIds = await createStores(tx, brandId, stores, now);
    await stockStores(seeding, storeIds, catalog, campaignId);
  }
}
