import { createKey } from '../features/api-keys/manage-keys.ts';
import type { NewApiKey } from '../features/api-keys/schemas.ts';
import { saveDeliveredPanels } from '../features/deliveries/write-deliveries.ts';
import { addToDate, utcDate } from '../platform/clock.ts';
import { actorOf, companyActor } from './actors.ts';
import type { DemoWorld } from './seed-accounts.ts';

/** All that a program needs to register projects, for `demo.json`. */
export interface DemoIntegration {
  country: string;
  apiKey: string;
  distributorID: number;
  freePanels: { serialnumber: string; family: string; watts: number }[];
}

const FREE_PANELS = 200;
const PANELS_PER_PALLET = 20;
const VPM = 42.2;
const FAMILY = 'Alpha';

const CRM: NewApiKey = { name: 'Job planner', scopes: ['projects:write', 'coins:read', 'leads:write'] };
const ERP: NewApiKey = { name: 'ERP export', scopes: ['projects:read', 'deliveries:write', 'partners:write'] };

const flashDataOf = (pmax: number) => ({ pmax, vpm: VPM, ipm: Math.round((pmax / VPM) * 100) / 100 });

async function integrate(world: DemoWorld, partnerId: number, country: string): Promise<DemoIntegration> {
  const { tx, solar, wholesalerId, now } = world;
  const distributors = tx.selectFrom('distributors').select('id').where('partnerId', '=', wholesalerId);
  const { id: distributorId } = await distributors.executeTakeFirstOrThrow();
  const { id: productId, watts } = await tx
    .selectFrom('products')
    .select(['id', 'watts'])
    .where('brandId', '=', solar.id)
    .where('family', '=', FAMILY)
    .orderBy('articleNumber')
    .$narrowType<{ watts: number }>()
    .executeTakeFirstOrThrow();

  const panels = Array.from({ length: FREE_PANELS }, (_, index) => ({
    serial: `SV${country}${500_001 + index}`,
    productId,
    distributorId,
    orderNumber: `ORD-${country}-1`,
    deliveryNumber: `DN-${country}-1`,
    palletNumber: `PAL-${country}-${101 + Math.floor(index / PANELS_PER_PALLET)}`,
    deliveredOn: addToDate(utcDate(now), { months: -9 }),
    ...flashDataOf(watts + (index % 5)),
  }));
  await saveDeliveredPanels(tx, solar.id, panels, now);

  const administrator = await companyActor(world, partnerId, 'apiKeys.write');
  const { key } = await createKey(tx, administrator, CRM, now);
  const freePanels = panels.map(({ serial }) => ({ serialnumber: serial, family: FAMILY, watts }));
  return { country, apiKey: key, distributorID: distributorId, freePanels };
}

/** There are no webhooks: the demo calls nobody whom its user has not named. */
export async function seedIntegrations(world: DemoWorld): Promise<DemoIntegration[]> {
  const { tx, installer, sydneyInstaller, now } = world;
  const staff = await actorOf(world, 'SOLARMANUFCT', 'apiKeys.write');
  await createKey(tx, staff, ERP, now);
  return [await integrate(world, sydneyInstaller.partnerId, 'AU'), await integrate(world, installer.partnerId, 'DE')];
}
