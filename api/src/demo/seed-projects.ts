import type { Actor } from '../core/actor.ts';
import { type DeliveredPanel, saveDeliveredPanels } from '../features/deliveries/write-deliveries.ts';
import { placeSomeSites } from '../features/projects/place-sites.ts';
import { type Plan, planProjects } from '../features/projects/plan-projects.ts';
import { saveProjects } from '../features/projects/save-projects.ts';
import { type ProjectForm, projectForm } from '../features/projects/schemas.ts';
import type { Source } from '../features/projects/tables.ts';
import { DAY_MS, later, utcDate } from '../platform/clock.ts';
import { Problem } from '../platform/problem.ts';
import { actorOf } from './actors.ts';
import { FIRST_NAMES, LAST_NAMES } from './names.ts';
import type { DemoWorld } from './seed-accounts.ts';
import { seedBudgetPeriod } from './seed-budgets.ts';
import { seedVoucherPeriod } from './seed-vouchers.ts';

const SOURCES: Source[] = ['PORTAL', 'THIRD_PARTY', 'UPLOAD', 'SCANNER'];
const BUILDINGS = ['Warehouse', 'School', 'Farm', 'Workshop', 'Sports hall'];
/** Two years, in steps that keep the demo's start quick. */
const PERIODS = 12;
const PERIOD_DAYS = 61;

interface Installer {
  partnerId: number;
  street: string | null;
  zipcode: string | null;
  city: string | null;
  state: string | null;
  country: string;
}

interface Stock {
  models: { id: number; watts: number }[];
  distributors: { id: number; countries: string[] }[];
  /** Each invented project adds the panels that were delivered for it. */
  delivered: DeliveredPanel[];
}

async function loadInstallers({ tx, solar }: DemoWorld): Promise<Installer[]> {
  return tx
    .selectFrom('stores')
    .innerJoin('partnerBrands', 'partnerBrands.partnerId', 'stores.partnerId')
    .innerJoin('partners', 'partners.id', 'stores.partnerId')
    .select(['stores.partnerId', 'stores.street', 'stores.zipcode', 'stores.city', 'stores.state', 'stores.country'])
    .where('brandId', '=', solar.id)
    .where('partners.approval', '=', 'APPROVED')
    .where('stores.street', 'is not', null)
    .orderBy('stores.id')
    .execute();
}

async function loadStock({ tx, solar }: DemoWorld): Promise<Stock> {
  const models = tx.selectFrom('products').select(['id', 'watts']).where('family', 'in', ['Alpha', 'TwinPeak']);
  const distributors = tx.selectFrom('distributors').select(['id', 'countries']).where('status', '=', 'LISTED');
  return {
    models: await models.where('brandId', '=', solar.id).$narrowType<{ watts: number }>().orderBy('id').execute(),
    distributors: await distributors.orderBy('id').execute(),
    delivered: [],
  };
}

function inventProject({ dice }: DemoWorld, stock: Stock, installer: Installer, count: number, at: Date): ProjectForm {
  const { partnerId, ...area } = installer;
  const model = dice.pick(stock.models);
  const distributorId = stock.distributors.find(({ countries }) => countries.includes(area.country))?.id;
  const first = 500_001 + stock.delivered.length;
  const shipment = { orderNumber: `ORD-${first}`, deliveryNumber: `DN-${first}`, palletNumber: `PAL-${first}` };
  const deliveredOn = utcDate(later(at, -20 * DAY_MS));
  const serials = Array.from({ length: count }, (_, index) => `SV${first + index}`);
  stock.delivered.push(
    ...serials.map((serial) => ({ serial, productId: model.id, distributorId, deliveredOn, ...shipment })),
  );

  const [firstname, lastname] = [dice.pick(FIRST_NAMES), dice.pick(LAST_NAMES)];
  const address = { ...area, nr: String(dice.between(1, 120)) };
  const person = {
    firstname,
    lastname,
    email: `${firstname}.${lastname}${first}@customer.example`.toLowerCase(),
    address,
  };
  const company = count > 40 ? `${lastname} ${dice.pick(BUILDINGS)}` : undefined;
  return projectForm.parse({
    name: company ?? `${lastname}, ${area.city}`,
    systemSize: (count * model.watts) / 1000,
    installationPlace: company && dice.chance(0.3) ? 'GROUND_MOUNT' : 'ROOFTOP',
    installationType: company ? 'COMMERCIAL' : 'RESIDENTIAL',
    installationDate: utcDate(later(at, -dice.between(1, 12) * DAY_MS)),
    installerID: partnerId,
    distributorID: distributorId,
    consumer: { person, company },
    installationSite: { address },
    panels: serials.map((serialnumber) => ({ serialnumber })),
    sendToConsumer: false,
  });
}

async function save(
  world: DemoWorld,
  actor: Actor,
  source: Source,
  register: boolean,
  forms: ProjectForm[],
  at: Date,
): Promise<void> {
  const plans = await planProjects(world.tx, actor, { brandId: world.solar.id, register }, forms, at);
  const refused = plans.find((plan) => plan instanceof Problem);
  if (refused) throw refused;
  await saveProjects(world.tx, actor, { source, register }, plans as Plan[], at);
}

/** Two years of work: some 300 kWp a year for the two installers that can sign in, and a little for others. */
export async function seedProjects(world: DemoWorld): Promise<void> {
  const { tx, dice, solar, now } = world;
  const [all, stock] = [await loadInstallers(world), await loadStock(world)];
  const installers = all.filter(({ country }) =>
    stock.distributors.some(({ countries }) => countries.includes(country)),
  );
  const busy = [world.installer, world.sydneyInstaller].flatMap(
    ({ partnerId }) => all.find((own) => own.partnerId === partnerId) ?? [],
  );
  const staff = await actorOf(world, 'SOLARMANUFCT', 'projects.write');

  const periods = Array.from({ length: PERIODS }, (_, period) => {
    const at = later(now, -(2 + (PERIODS - 1 - period) * PERIOD_DAYS) * DAY_MS);
    const invent = (installer: Installer, fewest: number, most: number): ProjectForm =>
      inventProject(world, stock, installer, dice.between(fewest, most), at);
    const forms = [
      ...busy.flatMap((installer) => [
        invent(installer, 10, 24),
        invent(installer, 10, 24),
        invent(installer, 95, 125),
      ]),
      ...Array.from({ length: 4 }, () => invent(dice.pick(installers), 8, 20)),
    ];
    return { at, forms };
  });
  const drafts = busy.map((installer) => ({
    ...inventProject(world, stock, installer, 12, now),
    installationDate: null,
  }));

  const unverified = busy.map((installer) => {
    const form = inventProject(world, stock, installer, 14, later(now, -DAY_MS));
    const productID = stock.delivered.at(-1)?.productId;
    const typedIn = [1, 2].map((number) => ({ serialnumber: `XS${installer.partnerId}-${number}`, productID }));
    return { ...form, panels: [...(form.panels ?? []).slice(2), ...typedIn] };
  });

  await saveDeliveredPanels(tx, solar.id, stock.delivered, now);
  for (const [period, { at, forms }] of periods.entries()) {
    await save(world, staff, SOURCES[period % SOURCES.length] as Source, true, forms, at);
    await seedBudgetPeriod(world, period, at);
    await seedVoucherPeriod(world, period, at);
  }
  await save(world, staff, 'PORTAL', true, unverified, later(now, -DAY_MS));
  await save(world, staff, 'PORTAL', false, drafts, now);
  await placeSomeSites(tx);
}
