import { type DeliveredPanel, saveDeliveredPanels } from '../features/deliveries/write-deliveries.ts';
import {
  createDistributor,
  linkInstaller,
  type NewDistributor,
  setDefaultDistributor,
} from '../features/distributors/write-distributors.ts';
import { addToDate, utcDate } from '../platform/clock.ts';
import type { DemoWorld } from './seed-accounts.ts';

const OTHER_DISTRIBUTORS: NewDistributor[] = [
  { name: 'Alpenstrom Handel', countries: ['AT', 'CH', 'DE', 'IT'] },
  { name: 'Zonnewerf Groothandel', countries: ['BE', 'DE', 'NL'] },
  { name: 'Soleval Distribution', countries: ['ES', 'FR', 'PT'] },
  { name: 'Wisła PV Hurt', countries: ['CZ', 'PL'] },
  { name: 'Wattlebird Solar Supply', countries: ['AU', 'NZ'] },
  { name: 'Hinata Energy Trading', countries: ['JP'] },
  { name: 'Mesa Ridge Supply', countries: ['CA', 'US'] },
  { name: 'Brightquay Trade', countries: ['GB', 'IE'] },
];

const PANELS_PER_PALLET = 20;
const PALLETS_PER_DELIVERY = 3;
const DELIVERIES_PER_ORDER = 2;
const DELIVERIES = 10;

/** Serials SV100001 to SV100600, on pallets from PAL-3001, in deliveries from DN-2001 and orders from ORD-1001. */
async function inventPanels({ tx, dice, solar, now }: DemoWorld, distributorId: number): Promise<DeliveredPanel[]> {
  const models = await tx
    .selectFrom('products')
    .select(['id', 'watts'])
    .where('brandId', '=', solar.id)
    .where('family', 'in', ['Alpha', 'TwinPeak'])
    .orderBy('articleNumber')
    .execute();
  return Array.from({ length: DELIVERIES * PALLETS_PER_DELIVERY * PANELS_PER_PALLET }, (_, index) => {
    const pallet = Math.floor(index / PANELS_PER_PALLET);
    const delivery = Math.floor(pallet / PALLETS_PER_DELIVERY);
    const model = models[delivery % models.length] as { id: number; watts: number };
    const [pmax, vpm] = [(model.watts * 10 + dice.between(0, 49)) / 10, dice.between(4180, 4260) / 100];
    return {
      serial: `SV${100_001 + index}`,
      productId: model.id,
      distributorId,
      orderNumber: `ORD-${1001 + Math.floor(delivery / DELIVERIES_PER_ORDER)}`,
      deliveryNumber: `DN-${2001 + delivery}`,
      palletNumber: `PAL-${3001 + pallet}`,
      deliveredOn: addToDate(utcDate(now), { days: (delivery - DELIVERIES) * 6 }),
      pmax,
      vpm,
      ipm: Math.round((pmax / vpm) * 100) / 100,
    };
  });
}

export async function seedDeliveries(world: DemoWorld): Promise<void> {
  const { tx, solar, installer, sydneyInstaller, wholesalerId, now } = world;
  const wholesaler = {
    name: 'Nordlicht Solar Wholesale',
    countries: ['AT', 'AU', 'CH', 'DE'],
    partnerId: wholesalerId,
  };
  const distributorId = await createDistributor(tx, solar.id, wholesaler, now);
  for (const { partnerId } of [installer, sydneyInstaller]) {
    await linkInstaller(tx, distributorId, partnerId);
    await setDefaultDistributor(tx, partnerId, solar.id, distributorId);
  }
  for (const distributor of OTHER_DISTRIBUTORS) await createDistributor(tx, solar.id, distributor, now);
  const proposal = { name: 'Havelwatt Elektrogroßhandel', countries: ['DE'], proposedById: installer.partnerId };
  await createDistributor(tx, solar.id, { ...proposal, status: 'PROPOSED' }, now);
  await saveDeliveredPanels(tx, solar.id, await inventPanels(world, distributorId), now);
}
