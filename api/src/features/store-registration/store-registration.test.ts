import { expect, test } from 'vitest';
import { solvedCaptcha } from '../../testing/captcha.ts';
import { installationForTest } from '../../testing/installation.ts';
import { namesFound } from '../../testing/stores.ts';
import { signedInAs } from '../../testing/users.ts';
import { refreshListings } from '../listings/refresh-listings.ts';

const FORM = {
  displayname: 'Example Solar',
  address: { street: 'Beispielweg', nr: '1', zipcode: '10115', city: 'Berlin', country: 'DE' },
  email: 'shop@example.com',
  homepage: 'example.com/shop',
  contact: { firstname: 'Alex', lastname: 'Example' },
  privacyAccepted: true,
};

const register = async (app, fields = {}) =>
  app.post('/v1/trader/open/orgunit/store-locator', { ...FORM, captcha: await solvedCaptcha(app), ...fields });

test('a registered store is placed, and listed only once it is approved', async () => {
  const app = await installationForTest();
  const { status, body } = await register(app);
  expect([status, body.approval]).toEqual([201, 'PENDING']);
  await app.transaction((tx) => refreshListings(tx, [body.orgunitID], new Date()));
  expect(await namesFound(app)).toEqual([]);

  await (await signedInAs(app, 'COMGROUP')).post(`/v1/approvals/${body.orgunitID}/approve`, {});
  expect(await namesFound(app)).toEqual(['Example Solar']);
  const { body: store } = await app.get(`/v1/consumer/trader/${body.orgunitID}`);
  expect(store).toMatchObject({ homepage: 'https://example.com/shop', precision: 'city', timeZone: 'Europe/Berlin' });
  expect(JSON.stringify(store)).not.toContain('Alex');
});

test.each([
  ['fits no place', { city: 'Xqzzyhausen', country: 'DE' }],
  ['fits several places', { city: 'Portland', country: 'US' }],
])('an address that %s is kept without a pin, for staff to mend', async (_, address) => {
  const app = await installationForTest();
  await register(app, { address: { street: 'Weg', ...address } });
  expect(await app.db.selectFrom('stores').select(['city', 'lat']).execute()).toEqual([
    { city: address.city, lat: null },
  ]);
});

test('faults that depend on the country or brand are named, and nothing is stored', async () => {
  const app = await installationForTest();
  await app.run('settings set', { key: 'brand.restrictedCountries', value: '["DE"]' });
  const { body } = await register(app, {
    address: { ...FORM.address, zipcode: 'ABC' },
    phone: '+49 1234567890123456789',
    homepage: 'javascript:alert(1)',
    openingtimes: [{ dayOfWeek: 1, openingHour: 9, openingMinutes: 0, closingHour: 24, closingMinutes: 30 }],
    services: ['PICKUPSERVICE', 'MAGIC'],
  });
  expect(body.errors.map(({ pointer }) => pointer)).toEqual([
    '/address/country',
    '/address/zipcode',
    '/phone',
    '/homepage',
    '/openingtimes/0',
    '/services/1',
  ]);
  expect((await register(app, { captcha: 'nonsense' })).body.code).toBe('captcha_failed');
  await app.run('settings set', { key: 'locator.storeRegistration', value: 'false' });
  expect((await register(app)).body.code).toBe('registration_closed');
  expect(await app.db.selectFrom('partners').selectAll().execute()).toEqual([]);
});
