import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addStores, BERLIN, namesFound } from '../../testing/stores.ts';
import { addPartner, signedInAs, signIn, unique } from '../../testing/users.ts';
import { createProduct } from '../catalog/write-catalog.ts';
import { refreshListings } from '../listings/refresh-listings.ts';
import { replaceAssortments } from '../stores/write-stores.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
let retailer: Awaited<ReturnType<typeof signedInAs>>;
let partnerId: number;
let productId: number;
let ids: number[];
beforeAll(async () => {
  app = await openInstallation();
  partnerId = await addPartner(app);
  ids = await addStores(app, [
    { name: 'Own bar', partnerId, categories: ['BAR'], services: ['PICKUPSERVICE'] },
    { name: 'Own abroad', partnerId, country: 'PL', categories: ['BOOKS'] },
    { name: 'Rival', categories: ['PIZZERIA'], relation: { tier: 'RCSP_GOLD' } },
    { name: 'Rival abroad', country: 'US', categories: ['SPA'] },
  ]);
  await app.transaction(async (tx) => {
    productId = await createProduct(tx, app.brand.id, { name: 'Kettle' });
    await replaceAssortments(tx, app.brand.id, [{ storeId: ids[3], productIds: [productId], classIds: [] }]);
    await refreshListings(tx, ids, new Date());
  });
  [staff, retailer] = [await signedInAs(app, 'COMGROUP'), await signedInAs(app, 'RETAIL_ADMIN', { partnerId })];
});
afterAll(() => app.close());

const save = async (client, fields) =>
  (await client.post('/v1/locators', { name: 'Test', slug: unique('test'), ...fields })).body;
const described = async (config, query) => (await app.get('/v1/consumer/locator', { config, ...query })).body;

test.each([
  [{ countries: ['pl', 'US'] }, ['Own abroad', 'Rival abroad']],
  [{ categories: ['GASTRONOMY'] }, ['Own bar', 'Rival']],
  [{ categories: ['GASTRONOMY'], services: ['PICKUPSERVICE'] }, ['Own bar']],
  [{ tiers: ['RCSP_GOLD'] }, ['Rival']],
  [{ demoReady: true }, []],
])('a locator with %j finds %j', async (filters, names) => {
  expect(await namesFound(app, { config: (await save(staff, filters)).slug })).toEqual(names);
});

test("a retailer's locator shows its own stores only, whatever a visitor asks for", async () => {
  const { slug: config, partnerID } = await save(retailer);
  expect(partnerID).toBe(partnerId);
  expect(await namesFound(app, { config })).toEqual(['Own bar', 'Own abroad']);
  expect(await namesFound(app, { config, category: 'BAR,PIZZERIA', brand: 'default' })).toEqual(['Own bar']);
  const search = await app.get('/v1/consumer/trader', { config, ...BERLIN, q: 'Rival' });
  expect(search.body).toEqual({ total: 0, list: [], nearest: null });

  const pins = await app.get('/v1/consumer/trader/pins', { config });
  expect(pins.body.list).toMatchObject([{ count: 2 }]);
  const details = await app.get(`/v1/consumer/trader/${ids[0]}`, { config });
  expect(details.body.displayname).toBe('Own bar');
  expect((await app.get(`/v1/consumer/trader/${ids[2]}`, { config })).status).toBe(404);

  const locator = await described(config);
  expect(locator).toMatchObject({
    countries: [{ id: 'DE' }, { id: 'PL' }],
    categories: [{ code: 'BOOKS' }, { code: 'BAR' }],
    tiers: [],
    storeRegistration: false,
  });
  const list = await app.get('/v1/consumer/trader', { config });
  expect(JSON.stringify([locator, list.body, pins.body, details.body])).not.toMatch(/partner/i);
});

test('a retailer can neither build nor reach any other kind', async () => {
  const [own, ofBrand] = [await save(retailer), await save(staff)];
  const rival = await addPartner(app);
  expect((await save(retailer, { partnerID: null })).status).toBe(403);
  expect((await retailer.post('/v1/locators/previews', { partnerID: null })).status).toBe(403);
  expect((await retailer.patch(`/v1/locators/${own.id}`, { partnerID: null })).status).toBe(403);
  expect((await retailer.patch(`/v1/locators/${own.id}`, { partnerID: rival })).status).toBe(404);
  expect((await retailer.patch(`/v1/locators/${ofBrand.id}`, { name: 'Mine' })).status).toBe(404);
  expect((await retailer.get('/v1/locators', { q: ofBrand.slug })).body.total).toBe(0);
});

test("its look wins over the brand's, also on the hosted page, and follows the brand's where it has none", async () => {
  await app.run('settings set', { key: 'locator.radiusOptions', value: '[7]' });
  const look = { variant: 'INSTALLER', radius: 75, units: 'mi', primaryColor: '#123456', language: 'fr' };
  const { slug, url, embedCode } = await save(staff, { ...look, countries: ['DE', 'FR'] });
  expect(await described(slug)).toMatchObject({
    brand: { slug: 'default', primaryColor: '#123456', secondaryColor: '#2D373C' },
    countries: [{ id: 'DE', units: 'mi' }],
    radius: 75,
    radiusOptions: [25, 50, 75, 100, 150, 250, 500],
    sortOrder: 'BRAND_RANKING',
    language: 'fr',
    languages: ['fr'],
    storeRegistration: true,
  });
  expect((await described((await save(staff)).slug)).radiusOptions).toEqual([7, 20]);

  const page = await app.request('GET', new URL(url).pathname, { headers: { 'accept-language': 'de' } });
  expect(page.body).toContain('<html lang="fr">');
  for (const html of [page.body, embedCode]) expect(html).toContain(`config="${slug}"`);
});

test('the very next search sees a change, yet a search makes no more queries than without a locator', async () => {
  const locator = await save(staff, { countries: ['PL'] });
  expect(await namesFound(app, { config: locator.slug })).toEqual(['Own abroad']);
  const { body } = await staff.patch(`/v1/locators/${locator.id}`, {
    ...locator,
    countries: [],
    productIDs: [productId],
  });
  expect(body.products).toEqual([{ id: productId, name: 'Kettle' }]);
  expect(await namesFound(app, { config: locator.slug })).toEqual(['Rival abroad']);
  const logged = await app.db.selectFrom('changes').selectAll().orderBy('id', 'desc').executeTakeFirst();
  expect(logged).toMatchObject({ entity: 'LOCATOR', entityId: locator.id, fields: ['countries', 'productIDs'] });

  const queries = vi.spyOn(app.db.getExecutor(), 'executeQuery');
  await namesFound(app, { config: locator.slug });
  expect(queries).toHaveBeenCalledTimes(1);
  queries.mockRestore();
});

test("slugs are shared with brands, outlive a rename, and are never anyone else's", async () => {
  const { id } = await save(staff, { slug: 'first', tiers: ['RCSP_GOLD'] });
  await staff.patch(`/v1/locators/${id}`, { slug: 'second' });
  expect(await namesFound(app, { config: 'first' })).toEqual(['Rival']);
  expect((await app.get('/first')).body).toContain('config="second"');
  await expect(app.run('brands add', { slug: 'first', name: 'First' })).rejects.toThrow('is taken');

  await staff.delete(`/v1/locators/${id}`);
  for (const slug of ['first', 'second', 'default', 'docs'])
    expect((await save(staff, { slug })).code).toBe('slug_taken');
  expect((await app.get('/v1/consumer/trader', { config: 'first', brand: 'default' })).body.code).toBe(
    'unknown_locator',
  );
  expect((await described('second')).code).toBe('unknown_locator');
  expect((await app.get('/second')).headers.location).toBe('/');

  const rivals = await Promise.all([save(staff, { slug: 'race' }), save(retailer, { slug: 'race' })]);
  expect(rivals.map(({ code, slug }) => code ?? slug).sort()).toEqual(['race', 'slug_taken']);
});

test('unknown terms and products are faults in place', async () => {
  const { errors } = await save(staff, { categories: ['BAR', 'NONE'], tiers: ['BAR'], productIDs: [productId + 1] });
  expect(errors.map(({ pointer }) => pointer)).toEqual(['/categories/1', '/tiers/0', '/productIDs/0']);
});

test('a preview works like a saved locator until it expires', async () => {
  const { config, expiresAt } = (await retailer.post('/v1/locators/previews', { countries: ['PL'] })).body;
  expect(await namesFound(app, { config })).toEqual(['Own abroad']);
  expect((await described(config)).countries).toMatchObject([{ id: 'PL' }]);

  app.setTime(expiresAt);
  expect((await described(config)).code).toBe('unknown_locator');
  await (await signIn(app, staff.user)).post('/v1/locators/previews', {});
  expect(await app.db.selectFrom('locatorPreviews').select('token').execute()).toHaveLength(1);
});
