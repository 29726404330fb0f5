// Every expected figure was worked out from the data at the top of this file. Today is 15 June 2026.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { saveSetting } from '../../core/settings.ts';
import { presets } from '../../testing/coins.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { keyOf } from '../../testing/integrations.ts';
import { addLead } from '../../testing/leads.ts';
import { PAYER } from '../../testing/payouts.ts';
import { addProject, deliver, solarWorld } from '../../testing/projects.ts';
import { addCampaign, addSale } from '../../testing/sales.ts';
import { addStores } from '../../testing/stores.ts';
import { addPartner, signedInAs } from '../../testing/users.ts';
import { createDistributor } from '../distributors/write-distributors.ts';
import { lockAccount } from '../ledger/lock-accounts.ts';
import { postEntry } from '../ledger/post-entries.ts';
import { coinAccount } from '../ledger/tables.ts';
import { locatorSettings } from '../locator/settings.ts';
import { saveRelation } from '../partners/write-partners.ts';
import { addSearchCounts, addStoreEventCounts } from '../statistics/write-counts.ts';
import { reportJobs } from './jobs.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
/** Anna's administrator, and Bernd's account manager. */
let annasAdmin: typeof staff;
let berndsManager: typeof staff;
const partner = {};
const store = {};

const on = (day) => app.setTime(`${day}T12:00Z`);

async function addPartners() {
  for (const [name, day, country, tier] of [
    ['Anna', '2025-01-10', 'DE', 'RCSP_GOLD'],
    ['Bernd', '2026-03-01', 'DE', 'RCSP'],
    ['Cora', '2026-04-01', 'AU', 'RCSP'],
    ['=Dora', '2026-04-01', 'DE', null],
  ]) {
    on(day);
    partner[name] = await addPartner(app, { name, country, relation: { tier } });
  }
  const stores = [
    { name: 'Berlin', partnerId: partner.Anna },
    { name: 'Potsdam', partnerId: partner.Anna, lat: 52.4, lng: 13.06 },
    { name: 'Munich', partnerId: partner.Bernd, lat: 48.14, lng: 11.58 },
    { name: 'Sydney', partnerId: partner.Cora, lat: -33.87, lng: 151.21, country: 'AU' },
  ];
  for (const [index, id] of (await addStores(app, stores)).entries()) store[stores[index].name] = id;
  // `addStores` makes a spare partner for each store.
  await app.db.deleteFrom('partnerBrands').where('partnerId', 'not in', Object.values(partner)).execute();
}

async function addVisits() {
  const brandId = app.brand.id;
  const other = await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
  const searches = [
    ['2026-06-15', 52.5, 13.4, 1, 10], // Berlin
    ['2026-02-10', 52.5, 13.4, 1, 5],
    ['2025-03-01', 52.5, 13.4, 1, 100],
    ['2026-05-20', 52.6, 13.5, 1, 3], // The square north-east of it
    ['2026-05-02', 48.1, 11.6, 1, 7], // Munich
    ['2026-05-02', 48.1, 11.6, 0, 2, { filters: { radius: 20, text: true } }],
    ['2026-06-14', 53.6, 10, 0, 6], // Hamburg
    ['2026-06-01', 53.6, 10, 1, 2, { filters: { radius: 500 } }],
    ['2026-03-31', 53.5, 10, 0, 4],
    ['2026-06-14', 53.6, 10, 0, 1000, { brandId: other.id }],
    ['2026-04-01', -32, 115.9, 0, 3], // Perth
    ['2026-06-15', 30, -40, 0, 1], // At sea
    ['2026-06-15', null, null, 0, 8, { filters: {} }],
  ];
  await addSearchCounts(
    app.db,
    searches.map(([day, lat, lng, results, count, more]) => ({
      day,
      brandId,
      lat,
      lng,
      results,
      count,
      filters: { radius: 20 },
      ...more,
    })),
  );
  const events = [
    ['Berlin', '2026-06-10', { VIEW: 8, CALL: 2, DIRECTIONS: 3, WEBSITE: 1, CONTACT: 2 }],
    ['Berlin', '2026-06-10', { PAGE_VIEW: 5, PAGE_CALL: 1, PAGE_CONTACT: 1 }],
    ['Potsdam', '2026-02-01', { VIEW: 4 }],
    ['Munich', '2026-05-05', { VIEW: 6, PAGE_VIEW: 2, PAGE_DIRECTIONS: 1, PAGE_WEBSITE: 2 }],
    ['Sydney', '2025-06-30', { VIEW: 50 }],
  ];
  await addStoreEventCounts(
    app.db,
    events.flatMap(([name, day, counts]) =>
      Object.entries(counts).map(([kind, count]) => ({ brandId, storeId: store[name], day, kind, count })),
    ),
  );
}

/** An Alpha has 400 W and a TwinPeak 250 W. Per kW they earn 4 and 2 coins in Germany, and an Alpha 2 in Australia. */
async function addProjects() {
  const { twinPeakId } = await solarWorld(app);
  const second = { name: 'Second wholesale', countries: ['DE'] };
  const distributorID = await app.transaction((tx) => createDistributor(tx, app.brand.id, second, new Date()));
  const lead = (name, day, isAnswered) =>
    addLead(app, store[name], { createdAt: `${day}T12:00Z`, respondedAt: isAnswered ? `${day}T13:00Z` : null });
  async function register(name, day, alphas, { twinPeaks = 0, ...fields } = {}) {
    on(day);
    const panels = [...(await deliver(app, alphas)), ...(await deliver(app, twinPeaks, { productId: twinPeakId }))];
    return addProject(app, partner[name], { panels, ...fields });
  }
  await lead('Berlin', '2026-06-10', false);
  await lead('Berlin', '2026-06-10', true);
  await register('Anna', '2025-02-09', 10); // 4 kWp and 16 coins, which lapse on 31 March 2026
  await register('Bernd', '2026-03-11', 20, { distributorID }); // 8 kWp, 32 coins
  await register('Anna', '2026-04-10', 5, { twinPeaks: 4, leadID: await lead('Berlin', '2026-03-05', true) }); // 3 kWp, 10 coins
  await register('Cora', '2026-04-21', 15); // 6 kWp, 12 coins
  await register('=Dora', '2026-05-01', 1, { register: false });
  const { id } = await register('Bernd', '2026-05-10', 10, { leadID: await lead('Munich', '2026-05-05', true) });
  const reversal = await (await signedInAs(app, 'RMANUFCT')).post('/v1/solar/projects/reverse', {
    ids: [id],
    reason: 'Twice',
  });
  expect(reversal.status).toBeLessThan(300);

  const { emea } = await presets(app);
  const now = app.platform.clock();
  await app.transaction(async (tx) => {
    const account = await lockAccount(tx, coinAccount(emea, partner.Bernd), now);
    await postEntry(tx, { accountId: account.id, amount: -5000, cause: 'CONVERSION', spentAt: now }, null, now);
    await tx
      .updateTable('programmeLevels')
      .set({ level: 'GOLD' })
      .where('partnerId', '=', partner.Anna)
      .where('year', '=', 2026)
      .execute();
  });
}

async function addSales() {
  const campaign = async (name, fields) => {
    const made = await addCampaign(app, { name, productNumbers: [], ...fields });
    await app.db
      .updateTable('products')
      .set({ name: `${name} kettle` })
      .where('id', '=', made.products[0].id)
      .execute();
    return made;
  };
  const spring = await campaign('Spring', { amountMinor: 2000 });
  const swiss = await campaign('Swiss', { amountMinor: 1500, currency: 'CHF' });
  await campaign('Unused');
  const sell = (own, name, shop, quantity, fields) =>
    addSale(
      app,
      own,
      { partnerId: partner[name], storeId: store[shop] },
      { products: [{ productID: own.products[0].id, quantity }], ...fields },
    );

  await sell(spring, 'Anna', 'Berlin', 1, { through: ['READY_TO_PROCESS'] });
  const { body: batch } = await staff.post('/v1/payout-batches', { currency: 'EUR', payer: PAYER });
  await staff.post(`/v1/payout-batches/${batch.id}/outcomes`, { status: 'PAID' });
  await sell(spring, 'Anna', 'Berlin', 3, { through: ['READY_TO_PROCESS'] });
  await sell(spring, 'Anna', 'Berlin', 1);
  await sell(spring, 'Anna', 'Berlin', 9, { draft: true });
  await sell(spring, 'Bernd', 'Munich', 7, { through: ['REJECTED'] });
  await sell(spring, 'Bernd', 'Munich', 8, { through: ['CANCELLED'] });
  await sell(swiss, 'Bernd', 'Munich', 2, { through: ['READY_TO_PROCESS'] });
}

beforeAll(async () => {
  app = await openInstallation();
  await addPartners();
  await addVisits();
  await addProjects();
  on('2026-06-15');
  staff = await signedInAs(app, 'RMANUFCT');
  annasAdmin = await signedInAs(app, 'SOLARADMIN', { partnerId: partner.Anna });
  berndsManager = await signedInAs(app, 'KAM');
  await app.transaction((tx) =>
    saveRelation(tx, partner.Bernd, app.brand.id, { accountManagerId: berndsManager.user.id }),
  );
  await addSales();
});
afterAll(() => app.close());

/** Each row as its name and then its figures, in the order of the names. */
async function rows(slug, query, client = staff) {
  const { status, body } = await client.get(`/v1/reports/${slug}`, { sortOrder: 'NAME_ASC', ...query });
  expect(status, JSON.stringify(body)).toBe(200);
  return body.list.map(({ key: _key, country: _country, ...row }) =>
    Object.values(row).map((value) => value?.amountMinor ?? value),
  );
}
const total = async (slug, query, client) => (await rows(slug, { groupBy: 'TOTAL', ...query }, client))[0].slice(1);
const first = (count, table) => table.map((row) => row.slice(0, count));

test('unmet demand ranks the towns where a plain search found nobody', async () => {
  // Until the job has run, only the squares of today's and yesterday's searches have names.
  expect(first(2, await rows('unmet-demand'))).toEqual([
    ['Hamburg', 6],
    [null, 8],
  ]);
  for (const job of reportJobs) await job.run(app.platform);

  const near = (value) => expect.closeTo(value, 1);
  // Unmet, all, their share, km to Potsdam or Sydney, and the position.
  expect(await rows('unmet-demand', { sortOrder: 'UNMET_SEARCHES_DESC' })).toEqual([
    ['Hamburg', 10, 12, 0.8333, 242, near(53.55), near(9.99)],
    ['Perth, Western Australia', 3, 3, 1, expect.closeTo(3291, -1), near(-31.95), near(115.86)],
    [null, 1, 9, 0.1111, null, null, null],
  ]);
  expect(first(3, await rows('unmet-demand', { groupBy: 'COUNTRY', language: 'de' }))).toEqual([
    ['Australien', 3, 3],
    ['Deutschland', 10, 39],
    [null, 1, 9],
  ]);
  expect(first(2, await rows('unmet-demand', { country: 'DE', period: 'LAST_3_MONTHS' }))).toEqual([['Hamburg', 6]]);
  expect((await berndsManager.get('/v1/reports/unmet-demand')).status).toBe(403);
});

test('the store locator report counts searches and clicks', async () => {
  // Views, searches, calls, directions, website visits, leads.
  expect(await total('store-locator')).toEqual([18, 51, 2, 3, 1, 2]);
  expect(await rows('store-locator', { groupBy: 'STORE' })).toEqual([
    ['Berlin', 8, 18, 2, 3, 1, 2],
    ['Munich', 6, 9, 0, 0, 0, 0],
    ['Potsdam', 4, 0, 0, 0, 0, 0],
  ]);
  expect(first(3, await rows('store-locator', { period: 'LAST_6_MONTHS' }))).toEqual([
    ['2026-01', 0, 0],
    ['2026-02', 4, 5],
    ['2026-03', 0, 4],
    ['2026-04', 0, 3],
    ['2026-05', 6, 12],
    ['2026-06', 8, 27],
  ]);
});

test.each([
  [{ period: 'LAST_3_MONTHS' }, 14, 42],
  [{ period: 'ALL' }, 68, 151],
  [{ from: '2025-06-30', to: '2026-02-10' }, 54, 5],
  [{ period: 'ALL', country: 'AU' }, 50, 3],
])('%o gives %i views and %i searches', async (query, ...figures) => {
  expect((await total('store-locator', query)).slice(0, 2)).toEqual(figures);
});

test("the ProPage report counts only what happened on stores' pages", async () => {
  expect(await rows('dealer-pages', { groupBy: 'PARTNER' })).toEqual([
    ['Anna', 5, 1, 0, 0, 1],
    ['Bernd', 2, 0, 1, 2, 0],
  ]);
});

test('from search to roof follows leads to their projects', async () => {
  // Leads, searches, views, answered, projects and kWp from leads, all projects and their kWp.
  expect(await total('search-to-roof')).toEqual([4, 51, 25, 3, 1, 3, 3, 17]);
  expect(await rows('search-to-roof')).toEqual([
    ['Anna', 3, 18, 17, 2, 1, 3, 1, 3],
    ['Bernd', 1, 9, 8, 1, 0, 0, 1, 8],
    ['Cora', 0, 0, 0, 0, 0, 0, 1, 6],
  ]);
  expect(await rows('search-to-roof', { groupBy: 'REGION', country: 'DE', q: 'bav' })).toEqual([
    ['Bavaria', 1, 9, 8, 1, 0, 0, 1, 8],
  ]);
  expect(await rows('search-to-roof', { groupBy: 'REGION', q: 'brandenburg', partnerID: partner.Anna })).toEqual([
    ['Brandenburg', 0, 0, 4, 0, 0, 0, 0, 0],
  ]);
  // Anna's lead of March became a project in April.
  expect(await total('search-to-roof', { from: '2026-03-01', to: '2026-03-31' })).toEqual([1, 4, 0, 1, 1, 3, 1, 8]);
});

test('the global channel report leaves out drafts and reversed projects', async () => {
  // kWp, projects, partners with projects, partners.
  expect(await rows('global-channel', { period: 'ALL' })).toEqual([
    ['Australia', 6, 1, 1, 1],
    ['Germany', 15, 3, 2, 3],
  ]);
  expect(await rows('global-channel', { groupBy: 'TIER' })).toEqual([
    ['Certified', 14, 2, 2, 2],
    ['Gold', 3, 1, 1, 1],
    [null, 0, 0, 0, 1],
  ]);
  expect(await rows('global-channel', { groupBy: 'DISTRIBUTOR', period: 'ALL' })).toEqual([
    ['Second wholesale', 8, 1, 1, null],
    ['Test wholesale', 13, 3, 2, null],
  ]);
});

test('first registrations count the days from approval', async () => {
  expect(first(6, await rows('first-registration', { period: 'ALL' }))).toEqual([
    ['Anna', 1, 4, 30, '2025-01-10', '2025-02-09'],
    ['Bernd', 1, 8, 10, '2026-03-01', '2026-03-11'],
    ['Cora', 1, 6, 20, '2026-04-01', '2026-04-21'],
  ]);
  // Anna's second project is not her first of the period.
  expect((await total('first-registration')).slice(0, 3)).toEqual([2, 14, 15]);
});

test('each loyalty programme has its own report', async () => {
  const { apac, emea } = await presets(app);
  // Granted, spent, expired, balance, members, projects, kWp, level.
  expect(await rows('loyalty', { programmeID: emea.id, groupBy: 'PARTNER', period: 'ALL' })).toEqual([
    ['Anna', 26, 0, 16, 10, 1, 2, 7, 'Gold'],
    ['Bernd', 32, 5, 0, 27, 1, 1, 8, null],
  ]);
  expect(await rows('loyalty', { programmeID: apac.id, from: '2026-04-01', to: '2026-04-30' })).toEqual([
    ['2026-04', 12, 0, 0, null, null, 1, 6, null],
  ]);
  expect((await staff.get('/v1/reports/loyalty', { programmeID: 999 })).status).toBe(404);
});

test('online reporting adds up cashback in one currency', async () => {
  // Sales, approved, declined, cashback approved and paid.
  expect(await rows('online-reporting')).toEqual([
    ['Spring', 4, 2, 1, 8000, 2000],
    ['Swiss', 1, 1, 0, 0, 0],
  ]);
  expect(await rows('online-reporting', { groupBy: 'PARTNER', currency: 'CHF' })).toEqual([
    ['Anna', 3, 2, 0, 0, 0],
    ['Bernd', 2, 1, 1, 3000, 0],
  ]);
  const { body } = await staff.get('/v1/manu/online-reporting', { groupBy: 'PRODUCT', language: 'de', format: 'csv' });
  expect(body).toContain(',Spring kettle,,4,2,1,80,20,EUR\r\n');
});

test('the products report has panels and units sold', async () => {
  expect(await rows('products')).toEqual([
    ['Alpha 400', 40, 16, 0],
    ['Spring kettle', 0, 0, 5],
    ['Swiss kettle', 0, 0, 2],
    ['TwinPeak 4 250', 4, 1, 0],
  ]);
  expect(await rows('products', { groupBy: 'FAMILY', country: 'AU' })).toEqual([['Alpha', 15, 6, 0]]);
});

test.each([
  ['store-locator', [12, 18, 2, 3, 1, 2], [6, 9, 0, 0, 0, 0]],
  ['dealer-pages', [5, 1, 0, 0, 1], [2, 0, 1, 2, 0]],
  ['search-to-roof', [3, 18, 17, 2, 1, 3, 1, 3], [1, 9, 8, 1, 0, 0, 1, 8]],
  ['global-channel', [3, 1, 1, 1], [8, 1, 1, 1]],
  ['first-registration', [0, 0, null, null, null, null], [1, 8, 10, null, null, null]],
  ['loyalty', [10, 0, 16, 10, 1, 1, 3, null], [32, 5, 0, 27, 1, 1, 8, null]],
  ['online-reporting', [3, 2, 0, 8000, 2000], [2, 1, 1, 0, 0]],
  ['products', [9, 3, 5], [20, 8, 2]],
])(
  '%s shows a partner its own figures, and an account manager those of their partners',
  async (slug, annas, bernds) => {
    expect(await total(slug, {}, annasAdmin)).toEqual(annas);
    expect(await total(slug, {}, berndsManager)).toEqual(bernds);
    expect(first(1, await rows(slug, { groupBy: 'PARTNER', period: 'ALL' }, annasAdmin))).toEqual([['Anna']]);
  },
);

test('a report is paged, exported whole, and open to a key with its scope', async () => {
  const key = await keyOf(app, staff, ['reports:read']);
  const query = { groupBy: 'PARTNER', offset: 1, limit: 2 };
  expect((await key.get('/v1/reports/global-channel', query)).body).toMatchObject({
    total: 4,
    list: [{ key: `${partner.Cora}`, name: 'Cora', country: 'AU' }, { name: 'Anna' }],
  });
  const { body, headers } = await key.get('/v1/reports/global-channel', { ...query, format: 'csv' });
  expect(headers['content-disposition']).toContain('global-channel.csv');
  expect(body.trim().split('\r\n')).toEqual([
    'key,name,country,kwp,projects,activePartners,partners',
    `${partner.Bernd},Bernd,DE,8,1,1,1`,
    `${partner.Cora},Cora,AU,6,1,1,1`,
    `${partner.Anna},Anna,DE,3,1,1,1`,
    `${partner['=Dora']},'=Dora,DE,0,0,0,1`,
  ]);
});

test.each([
  { from: '2026-05-02', to: '2026-05-01' },
  { period: 'LAST_WEEK' },
  { groupBy: 'CAMPAIGN' },
  { country: 'XX' },
])('%o is refused', async (query) => {
  expect((await staff.get('/v1/reports/store-locator', query)).body.code).toBe('invalid_input');
});

test('Google Analytics is offered once it is set up, and only to those who see the whole brand', async () => {
  const choices = async (client) => (await client.get('/v1/report-choices')).body;
  expect(await choices(staff)).toMatchObject({
    programmes: [{}, {}],
    currencies: ['EUR', 'CHF'],
    googleAnalytics: null,
  });
  await app.transaction((tx) => saveSetting(tx, app.brand.id, locatorSettings.analyticsID, 'G-ABC123'));
  expect((await choices(staff)).googleAnalytics.measurementID).toBe('G-ABC123');
  expect(await choices(annasAdmin)).toMatchObject({ programmes: [{ name: 'REC Select EMEA' }], googleAnalytics: null });
});
