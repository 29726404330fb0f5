import { afterAll, beforeAll, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { solvedCaptcha } from '../../testing/captcha.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addLocator } from '../../testing/locators.ts';
import { addStores } from '../../testing/stores.ts';

const SITE = 'https://dealers.example';
const range = (dayOfWeek, openingHour, closingHour) => ({
  dayOfWeek,
  openingHour,
  openingMinutes: 0,
  closingHour,
  closingMinutes: 0,
});

let app: Installation;
let ids: Record<'full' | 'hostile' | 'hidden' | 'lapsing' | 'ofSun', number>;
beforeAll(async () => {
  app = await openInstallation({ PUBLIC_URL: SITE });
  app.setTime('2026-06-01T08:00Z');
  const [full, hostile, hidden, lapsing] = await addStores(app, [
    {
      ...{ name: 'Müller & Söhne', street: 'Sonnenweg', nr: '4', zipcode: '01067', city: 'Dresden' },
      ...{ phone: '+49 (0)351 123', email: 'shop@example.com', homepage: 'https://www.example.com/' },
      hours: { times: [range(1, 9, 18), range(2, 0, 24)], closedDates: ['06-20'], note: null },
    },
    {
      name: '</script><img src=x onerror=alert(1)>',
      homepage: 'javascript:alert(1)',
      image: 'https://pictures.example/a.jpg',
    },
    { name: 'Hidden', visible: false },
    { name: 'Lapsing', relation: { contractEnd: '2026-06-10' } },
  ]);
  const sun = await app.transaction((tx) => createBrand(tx, 'sun', 'Sun'));
  const [ofSun] = await addStores(app, [{ name: 'さくら電機', country: 'JP' }], sun.id);
  ids = { full, hostile, hidden, lapsing, ofSun };
  app.setTime('2026-06-15T08:00Z');
});
afterAll(() => app.close());

const dataOf = (page) => JSON.parse(/<script type="application\/ld\+json">(.*?)<\/script>/s.exec(page)[1]);

test('a listed store has a page that describes it to search engines, whatever name the address has', async () => {
  const { status, body } = await app.get(`/dealers/${ids.full}/former-name`);
  const url = `${SITE}/dealers/${ids.full}/muller-sohne?brand=default`;
  expect(status).toBe(200);
  expect(dataOf(body)).toMatchObject({
    '@type': 'LocalBusiness',
    name: 'Müller & Söhne',
    url,
    telephone: '+49 (0)351 123',
    address: { streetAddress: 'Sonnenweg 4', postalCode: '01067', addressLocality: 'Dresden', addressCountry: 'DE' },
    geo: { latitude: 52.52, longitude: 13.405 },
    openingHoursSpecification: [
      { dayOfWeek: 'https://schema.org/Monday', opens: '09:00', closes: '18:00' },
      { dayOfWeek: 'https://schema.org/Tuesday', opens: '00:00', closes: '23:59' },
    ],
  });
  for (const part of [
    `rel="canonical" href="${url}"`,
    'href="tel:+49351123"',
    'Jetzt geöffnet',
    '24 Stunden',
    'Geschlossen am 20. Juni',
  ]) {
    expect(body).toContain(part);
  }
});

test("the language is the address's, else the browser's, else that of the store's country", async () => {
  async function languageOf(id, query, accepted) {
    const { body } = await app.request('GET', `/dealers/${id}`, { query, headers: { 'accept-language': accepted } });
    return /<html lang="(\w+)"/.exec(body)[1];
  }
  expect(await languageOf(ids.full, { language: 'pl' }, 'fr')).toBe('pl');
  expect(await languageOf(ids.full, { language: 'xx' }, 'da, fr-CH;q=0.8')).toBe('fr');
  expect(await languageOf(ids.ofSun, {}, 'da')).toBe('ja');
});

test("a store's words stay text, and its page loads nothing from other servers", async () => {
  const { body } = await app.get(`/dealers/${ids.hostile}`);
  expect(dataOf(body).name).toBe('</script><img src=x onerror=alert(1)>');
  expect(body).not.toMatch(/<img|javascript:/);
});

test('a store that is not listed for the brand has no page', async () => {
  for (const path of [
    ids.hidden,
    ids.lapsing,
    `${ids.ofSun}/x?brand=default`,
    `${ids.full}?brand=nobody`,
    'abc',
    '99999999999',
  ]) {
    const { status, body } = await app.get(`/dealers/${path}`);
    expect([status, body], `${path}`).toEqual([404, expect.stringContaining('This dealer is not listed')]);
  }
});

test('robots.txt leads through the sitemap to the page of every listed store', async () => {
  const get = async (url) => (await app.get(url.replace(SITE, ''))).body;
  const addressesIn = async (url) => [...(await get(url)).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);
  const [part, ...others] = await addressesIn(/Sitemap: (.*)/.exec(await get('/robots.txt'))[1]);
  const pages = await Promise.all((await addressesIn(part)).map(get));
  expect(others).toEqual([]);
  expect(pages.map((page) => dataOf(page).name)).toEqual([
    'Müller & Söhne',
    expect.stringContaining('script'),
    'さくら電機',
  ]);
});

// The last test: closing the server writes its counts.
test("visits to a page are counted apart from the locator's, and a selection's empty search is no unmet demand", async () => {
  // A captcha expires by the real clock.
  app.setTime(new Date());
  const events = `/v1/consumer/trader/${ids.full}/events`;
  await app.post(events, { kind: 'VIEW' });
  await app.post(events, { kind: 'VIEW', source: 'DEALER_PAGE' });
  await app.post('/v1/trader/open/orgunit/store-locator/contact', {
    ...{ orgunitID: ids.full, firstname: 'Alex', lastname: 'Example', email: 'alex@example.com', message: 'Hello' },
    ...{ privacyAccepted: true, captcha: await solvedCaptcha(app), source: 'DEALER_PAGE' },
  });
  const { slug } = await addLocator(app, { countries: ['FR'] });
  await app.get('/v1/consumer/trader', { lat: 52.5, lng: 13.4, config: slug });
  await app.get('/v1/consumer/trader', { lat: 53.6, lng: 10 });
  await app.app.close();

  const kinds = await app.db.selectFrom('storeEventCounts').select('kind').orderBy('kind').execute();
  expect(kinds.map(({ kind }) => kind)).toEqual(['PAGE_CONTACT', 'PAGE_VIEW', 'VIEW']);
  expect(await app.db.selectFrom('searchCounts').select(['results', 'unmet']).orderBy('lat').execute()).toEqual([
    { results: 0, unmet: false },
    { results: 0, unmet: true },
  ]);
});
