import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addStores, namesFound } from '../../testing/stores.ts';
import { signedInAs } from '../../testing/users.ts';

let app: Installation;
let admin: Awaited<ReturnType<typeof signedInAs>>;
let staff: Awaited<ReturnType<typeof signedInAs>>;
beforeAll(async () => {
  app = await openInstallation();
  await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
  [admin, staff] = [await signedInAs(app, 'SYSADMIN'), await signedInAs(app, 'RMANUFCT')];
});
afterAll(() => app.close());

const read = async (client, key, query) =>
  (await client.get('/v1/settings', query)).body.list.find((setting) => setting.key === key);
const lastChange = () => app.db.selectFrom('changes').selectAll().orderBy('id', 'desc').executeTakeFirst();

test('a setting is changed for one brand, logged by its key, and reset', async () => {
  await staff.patch('/v1/settings', { 'locator.radius': 35, 'locator.unitSwitch': true });
  expect(await read(staff, 'locator.radius')).toMatchObject({ value: 35, default: null, isDefault: false });
  expect(await read(admin, 'locator.radius', { brand: 'other' })).toMatchObject({ value: null, isDefault: true });
  expect((await app.get('/v1/consumer/locator')).body.radius).toBe(35);
  expect(await lastChange()).toMatchObject({ entity: 'SETTING', fields: ['locator.radius'], brandId: app.brand.id });

  await staff.delete('/v1/settings/locator.radius');
  expect((await app.get('/v1/consumer/locator')).body.radius).toBe(20);
  expect((await staff.delete('/v1/settings/locator.nothing')).body.code).toBe('unknown_setting');
});

test('every fault is named by its key, and nothing is saved', async () => {
  const { body } = await staff.patch('/v1/settings', {
    'brand.primaryColor': 'red',
    'brand.imprintUrl': 'javascript:alert(1)',
    'brand.language': 'de',
    'locator.countries': ['DE', 'XX'],
    'locator.colour': 1,
  });
  expect(body.errors.map(({ pointer }) => pointer).sort()).toEqual([
    '/brand.imprintUrl',
    '/brand.primaryColor',
    '/locator.colour',
    '/locator.countries/1',
  ]);
  expect((await read(staff, 'brand.language')).value).toBe('en');
});

test("the installation's settings hold for all brands, and are closed to a brand's staff", async () => {
  expect(await read(staff, 'accounts.blockAfter')).toBeUndefined();
  expect((await staff.patch('/v1/settings', { 'brand.language': 'de', 'accounts.blockAfter': 5 })).status).toBe(403);
  expect((await staff.delete('/v1/settings/accounts.blockAfter')).status).toBe(403);
  expect((await read(staff, 'brand.language')).value).toBe('en');

  await admin.patch('/v1/settings', { 'accounts.blockAfter': 5 });
  expect(await read(admin, 'accounts.blockAfter', { brand: 'other' })).toMatchObject({
    value: 5,
    scope: 'INSTALLATION',
  });
  expect(await lastChange()).toMatchObject({ fields: ['accounts.blockAfter'], brandId: null });
  await admin.delete('/v1/settings/accounts.blockAfter', undefined, { brand: 'other' });
  expect((await read(admin, 'accounts.blockAfter')).value).toBe(10);
});

test('the schemas tell a client which input fits', async () => {
  expect((await read(staff, 'brand.primaryColor')).schema.format).toBe('color');
  expect((await read(staff, 'locator.countries')).schema.items.format).toBe('country');
  expect((await read(staff, 'leads.copyEmail')).schema.anyOf).toMatchObject([{ format: 'email' }, { type: 'null' }]);
});

test('a setting behind listings queues their refresh, also when a command sets it', async () => {
  await addStores(app, [{ name: 'Here' }, { name: 'There', country: 'PL' }]);
  const queued = async () => (await sql`select from graphile_worker.jobs`.execute(app.db)).rows.length;
  expect(await queued()).toBe(0);

  await staff.patch('/v1/settings', { 'brand.restrictedCountries': ['pl'] });
  await app.runJobs();
  expect(await namesFound(app)).toEqual(['Here']);

  await app.run('settings set', { key: 'brand.restrictedCountries', value: '[]' });
  expect(await namesFound(app)).toEqual(['Here', 'There']);
  expect(await queued()).toBe(1);
  expect(await lastChange()).toMatchObject({ fields: ['brand.restrictedCountries'], userId: null });
});
