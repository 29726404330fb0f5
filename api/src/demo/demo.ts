import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Terminal } from '../cli/command.ts';
import { publicUrl } from '../config.ts';
import { brandSettings } from '../core/brand-settings.ts';
import { createBrand, getBrand, renameBrand } from '../core/brands.ts';
import { saveSetting } from '../core/settings.ts';
import { refreshListings } from '../features/listings/refresh-listings.ts';
import { locatorSettings } from '../features/locator/settings.ts';
import { batches } from '../platform/batches.ts';
import { type Db, inTransaction } from '../platform/database/db.ts';
import type { Platform } from '../platform/platform.ts';
import { HOME, SOLAR } from './brands.ts';
import { Dice } from './dice.ts';
import { type DemoAccount, seedAccounts } from './seed-accounts.ts';
import { seedAgreements } from './seed-agreements.ts';
import { seedApprovals } from './seed-approvals.ts';
import { seedAudits } from './seed-audits.ts';
import { seedBankAccounts } from './seed-bank-accounts.ts';
import { seedBrand } from './seed-brand.ts';
import { seedBudgets } from './seed-budgets.ts';
import { seedCampaigns } from './seed-campaigns.ts';
import { seedClaims } from './seed-claims.ts';
import { seedCoins } from './seed-coins.ts';
import { seedConsumers } from './seed-consumers.ts';
import { seedContent } from './seed-content.ts';
import { seedContests } from './seed-contests.ts';
import { seedDeliveries } from './seed-deliveries.ts';
import { seedFailures } from './seed-failures.ts';
import { seedGoods } from './seed-goods.ts';
import { seedIntegrations } from './seed-integrations.ts';
import { seedLeads } from './seed-leads.ts';
import { seedLocators } from './seed-locators.ts';
import { seedPartners } from './seed-partners.ts';
import { seedPayouts } from './seed-payouts.ts';
import { seedProgrammes } from './seed-programmes.ts';
import { seedProjectCases } from './seed-project-cases.ts';
import { seedProjects } from './seed-projects.ts';
import { seedSales } from './seed-sales.ts';
import { linkDemoShops } from './seed-shops.ts';
import { seedStatistics } from './seed-statistics.ts';
import { seedStores } from './seed-stores.ts';
import { seedUploads } from './seed-uploads.ts';
import { seedVouchers } from './seed-vouchers.ts';

/** In order: each may build on those before it. */
const SEEDS = [
  seedPartners,
  seedApprovals,
  seedStores,
  seedLeads,
  seedCampaigns,
  seedLocators,
  seedDeliveries,
  seedProgrammes,
  seedProjects,
  seedProjectCases,
  seedClaims,
  seedCoins,
  seedBudgets,
  seedVouchers,
  seedUploads,
  seedBankAccounts,
  seedSales,
  seedGoods,
  seedPayouts,
  seedAudits,
  seedAgreements,
  seedConsumers,
  seedStatistics,
  seedContests,
  seedContent,
  seedFailures,
];

async function contentsOf(db: Db): Promise<'demo' | 'own' | 'nothing'> {
  const stores = db.selectFrom('stores').select('id').limit(1);
  if (await stores.where('source', '=', 'DEMO').executeTakeFirst()) return 'demo';
  const isSetUp = await db.selectFrom('slugs').select('slug').where('slug', '!=', 'default').executeTakeFirst();
  const hasUsers = await db.selectFrom('users').select('id').limit(1).executeTakeFirst();
  return isSetUp || hasUsers || (await stores.executeTakeFirst()) ? 'own' : 'nothing';
}

async function fill({ config, db, files, clock }: Platform): Promise<void> {
  await inTransaction(db, async (tx) => {
    const now = clock();
    const seeding = { tx, dice: new Dice(20_260_101), files, now };
    const home = await renameBrand(tx, (await getBrand(tx)).id, HOME.slug, HOME.name);
    const solar = await createBrand(tx, SOLAR.slug, SOLAR.name);
    await seedBrand({ ...seeding, brandId: home.id }, HOME);
    await seedBrand({ ...seeding, brandId: solar.id }, SOLAR);
    const { world, accounts } = await seedAccounts({ ...seeding, config, home, solar });
    for (const seed of SEEDS) await seed(world);
    const integrations = await seedIntegrations(world);

    const stores = await tx.selectFrom('stores').select('id').execute();
    for (const batch of batches(stores.map(({ id }) => id))) await refreshListings(tx, batch, now);
    const credentials = JSON.stringify({ accounts, integrations }, null, 2);
    await mkdir(config.DATA_DIR, { recursive: true });
    await writeFile(join(config.DATA_DIR, 'demo.json'), `${credentials}\n`, { mode: 0o600 });
  });
}

/** Fills an empty installation, and says whether this one is a demo. A real one never is: the demo's mailbox is public. */
export async function ensureDemo(platform: Platform, terminal: Terminal): Promise<boolean> {
  const contents = await contentsOf(platform.db);
  if (contents === 'own') terminal.print('This installation has data of its own, so it is served without the demo.');
  if (contents === 'nothing') {
    terminal.progress('Filling the demo with fictional dealers…');
    await fill(platform);
  }
  return contents !== 'own';
}

/** Points the brands' links at the demo's stand-in pages, whose address is known only once the server listens. */
export async function linkDemoPages({ config, db }: Platform): Promise<void> {
  await inTransaction(db, async (tx) => {
    const [home, solar] = [await getBrand(tx, HOME.slug), await getBrand(tx, SOLAR.slug)];
    for (const brand of [home, solar])
      await saveSetting(tx, brand.id, brandSettings.portalUrl, `${publicUrl(config)}/portal/`);
    await saveSetting(tx, solar.id, locatorSettings.savingsCalculatorUrl, `${publicUrl(config)}/-/demo/calculator`);
    await linkDemoShops(tx, config);
  });
}

export async function demoWelcome({ config }: Platform): Promise<string> {
  const accountsFile = join(config.DATA_DIR, 'demo.json');
  // A restored demo has no such file.
  const accounts: DemoAccount[] = existsSync(accountsFile)
    ? JSON.parse(await readFile(accountsFile, 'utf8')).accounts
    : [];
  const places = [
    ['/', `${HOME.name}: ${HOME.description}`],
    [`/${SOLAR.slug}`, `${SOLAR.name}: ${SOLAR.description}`],
    ['/-/examples/plain.html', 'The locator embedded in a page'],
    ['/portal/', 'The portal for partners and staff'],
    ['/-/mailbox', 'The mail that the demo writes'],
    ['/docs', 'API reference'],
  ];
  return [
    '',
    ...places.map(([path = '', what]) => `  ${publicUrl(config)}${path.padEnd(24)}${what}`),
    '',
    accounts.length > 0
      ? `Sign in to the portal as (also in ${accountsFile}):`
      : 'The sign-ins are in demo.json, in the data folder where this demo was first filled.',
    ...accounts.map(({ role, username, password }) => `  ${role.padEnd(19)}${username.padEnd(36)}${password}`),
    '',
    `All brands, dealers and people are fictional. The data is in ${config.DATA_DIR}.`,
  ].join('\n');
}
