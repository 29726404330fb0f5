import { expect, test } from 'vitest';
import { installationForTest } from '../../testing/installation.ts';
import { addStores } from '../../testing/stores.ts';

const locatorOf = async (app, query) => (await app.get('/v1/consumer/locator', query)).body;

test('a locator offers the countries and filters that its listed stores have', async () => {
  const app = await installationForTest();
  expect(await locatorOf(app)).toMatchObject({ countries: [], defaultCountry: null, radius: 20, hasHours: false });

  await addStores(app, [
    { country: 'US', categories: ['BAR'], relation: { tier: 'RCSP_SILVER' } },
    { country: 'DE', relation: { tier: 'RCSP_GOLD' } },
    { country: 'DE' },
    { country: 'FR', visible: false, categories: ['SPA'] },
  ]);
  expect(await locatorOf(app, { language: 'fr' })).toMatchObject({
    countries: [
      { id: 'DE', hasStates: false, units: 'km' },
      { id: 'US', hasStates: true, units: 'mi' },
    ],
    tiers: [{ name: 'Or' }, { name: 'Argent' }],
    categories: [{ code: 'BAR' }],
    services: [],
  });
});

test('the first country follows the time zone, then the language, and is never a restricted one', async () => {
  const app = await installationForTest();
  await app.run('settings set', { key: 'locator.countries', value: '["DE","AT","JP","RU"]' });
  await app.run('settings set', { key: 'brand.restrictedCountries', value: '["RU"]' });
  const first = async (query) => (await locatorOf(app, query)).defaultCountry;

  expect(await first({ timeZone: 'Europe/Vienna', language: 'de' })).toBe('AT');
  expect(await first({ timeZone: 'No/Where', language: 'ja' })).toBe('JP');
  expect(await first({ timeZone: 'Europe/Moscow', language: 'ru' })).toBe('DE');
  const { body: countries } = await app.get('/v1/utils/countries', { language: 'de' });
  expect(countries.list).toContainEqual({ id: 'AT', name: 'Österreich' });
  expect(countries.list.map(({ id }) => id)).not.toContain('RU');
});

test('the installer variant searches 100 km by brand ranking', async () => {
  const app = await installationForTest();
  await app.run('settings set', { key: 'locator.variant', value: 'INSTALLER' });
  expect(await locatorOf(app)).toMatchObject({ radius: 100, sortOrder: 'BRAND_RANKING' });
  await expect(app.run('settings set', { key: 'locator.radius', value: '-5' })).rejects.toThrow(
    /locator.radius cannot/,
  );
});

test('outside services are named only when configured, and without their secrets', async () => {
  const plain = await installationForTest({ MAP_STYLE_URL: 'off' });
  expect(await locatorOf(plain)).toMatchObject({ streets: null, captcha: { provider: 'altcha' }, analytics: null });

  const secrets = { RECAPTCHA_SECRET: 'hush', MAPBOX_GEOCODING_TOKEN: 'sk.hush' };
  const locator = await locatorOf(
    await installationForTest({ MAPBOX_TOKEN: 'pk.a', RECAPTCHA_SITE_KEY: 'site', ...secrets }),
  );
  expect(locator).toMatchObject({
    streets: { provider: 'mapbox', host: 'api.mapbox.com', accessToken: 'pk.a' },
    captcha: { provider: 'recaptcha', siteKey: 'site' },
    streetSearch: true,
  });
  expect(JSON.stringify(locator)).not.toContain('hush');
});
