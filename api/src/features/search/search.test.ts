import { describe, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { installationForTest } from '../../testing/installation.ts';
import { addStores, BERLIN, namesFound } from '../../testing/stores.ts';

const kmNorth = (km) => ({ lat: BERLIN.lat + km / 111.195 });

describe('results', () => {
  test('with nothing in the radius, the nearest matching dealer beyond it is offered', async () => {
    const app = await installationForTest();
    await addStores(app, [
      { name: 'Nearer, but no delivery', ...kmNorth(40) },
      { name: 'Wanted', ...kmNorth(63), services: ['DELIVERYSERVICE'] },
      { name: 'Further', ...kmNorth(70), services: ['DELIVERYSERVICE'] },
    ]);
    const { body } = await app.get('/v1/consumer/trader', { ...BERLIN, radius: 20, service: 'DELIVERYSERVICE' });
    expect(body).toMatchObject({
      total: 0,
      list: [],
      nearest: { displayname: 'Wanted', distance: expect.closeTo(63) },
    });
  });

  test('the total is true past the last page', async () => {
    const app = await installationForTest();
    await addStores(app, [{}, {}, {}]);
    expect((await app.get('/v1/consumer/trader', { ...BERLIN, offset: 50 })).body).toEqual({
      total: 3,
      list: [],
      nearest: null,
    });
  });

  test('brand ranking goes by tier, then recent kWp, then distance', async () => {
    const app = await installationForTest();
    await addStores(app, [
      { name: 'No tier', relation: { recentWatts: 9_000_000 } },
      { name: 'Gold, far', ...kmNorth(9), relation: { tier: 'RCSP_GOLD' } },
      { name: 'Gold, near', ...kmNorth(2), relation: { tier: 'RCSP_GOLD' } },
      { name: 'Gold, busy', ...kmNorth(15), relation: { tier: 'RCSP_GOLD', recentWatts: 50_000 } },
      { name: 'Platinum', ...kmNorth(19), relation: { tier: 'RCSP_PLATINUM' } },
    ]);
    expect(await namesFound(app, { sortOrder: 'brand_ranking' })).toEqual([
      'Platinum',
      'Gold, busy',
      'Gold, near',
      'Gold, far',
      'No tier',
    ]);
  });

  test('address orders ignore case and accents, read numbers as numbers, and put blanks last', async () => {
    const app = await installationForTest();
    await addStores(app, [
      { name: 'Blank' },
      { name: 'A', street: 'Ringweg', nr: '10', zipcode: '01067', city: 'Zeuthen', ...kmNorth(1) },
      { name: 'B', street: 'Ringweg', nr: '9', zipcode: '12043', city: 'berlin', ...kmNorth(3) },
      { name: 'C', street: 'Überweg', zipcode: '10115', city: 'Berlin', ...kmNorth(2) },
    ]);
    expect(await namesFound(app, { sortOrder: 'STREET' })).toEqual(['B', 'A', 'C', 'Blank']);
    expect(await namesFound(app, { sortOrder: 'ZIPCODE' })).toEqual(['A', 'C', 'B', 'Blank']);
    expect(await namesFound(app, { sortOrder: 'CITY' })).toEqual(['C', 'B', 'A', 'Blank']);
    expect(await namesFound(app, { sortOrder: 'CITY', offset: 1, limit: 1 })).toEqual(['B']);
  });

  test('without a place, all stores are listed by name and have no distance', async () => {
    const app = await installationForTest();
    await addStores(app, [{ name: 'Zenit', lat: -33, lng: 151 }, { name: 'Ähre' }, { name: 'birke' }]);
    const { body } = await app.get('/v1/consumer/trader');
    expect(body.list.map((store) => [store.displayname, store.distance])).toEqual([
      ['Ähre', null],
      ['birke', null],
      ['Zenit', null],
    ]);
  });

  test('details keep a leading zero, translate terms, and show no private field', async () => {
    const app = await installationForTest();
    const relation = { tier: 'RCSP_SILVER', contractEnd: '2999-04-03', recentWatts: 123_456 };
    const [id] = await addStores(app, [{ zipcode: '01067', erpNumber: '00123', categories: ['BOOKS'], relation }]);
    await app.run('settings set', { key: 'leads.fallbackEmail', value: 'private@example.com' });

    const { body } = await app.get(`/v1/consumer/trader/${id}`, { language: 'de-AT', ...kmNorth(5), lng: BERLIN.lng });
    expect(body).toMatchObject({
      erpnumber: '00123',
      address: { zipcode: '01067' },
      distance: expect.closeTo(5),
      tier: { code: 'RCSP_SILVER', name: 'Silber' },
      categories: [{ code: 'BOOKS', name: 'Bücher' }],
      email: null,
      contactable: true,
    });
    const answers = JSON.stringify([body, (await app.get('/v1/consumer/trader')).body]);
    expect(answers).not.toMatch(/private@|2999|123456|partner|approval|source/i);
  });
});

describe('filters', () => {
  test('each brand has its own stores', async () => {
    const app = await installationForTest();
    const other = await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
    const [ours] = await addStores(app, [{ name: 'Ours' }]);
    await addStores(app, [{ name: 'Theirs' }], other.id);

    expect(await namesFound(app)).toEqual(['Ours']);
    expect(await namesFound(app, { brand: 'other' })).toEqual(['Theirs']);
    expect((await app.get(`/v1/consumer/trader/${ours}`, { brand: 'other' })).status).toBe(404);
    expect((await app.get('/v1/consumer/trader', { brand: 'nobody' })).body.code).toBe('unknown_brand');
  });

  test('any category or tier will do, but every service is needed', async () => {
    const app = await installationForTest();
    await addStores(app, [
      { name: 'Bar', categories: ['BAR'], services: ['PICKUPSERVICE'], relation: { tier: 'AD' } },
      {
        name: 'Books',
        categories: ['BOOKS'],
        services: ['PICKUPSERVICE', 'DELIVERYSERVICE'],
        relation: { tier: 'PP' },
      },
      { name: 'Spa', categories: ['SPA'], country: 'PL' },
    ]);
    expect(await namesFound(app, { category: 'books,spa' })).toEqual(['Books', 'Spa']);
    expect(await namesFound(app, { category: 'GASTRONOMY' })).toEqual(['Bar']);
    expect(await namesFound(app, { service: ['PICKUPSERVICE', 'DELIVERYSERVICE'] })).toEqual(['Books']);
    expect(await namesFound(app, { tier: 'AD,PP' })).toEqual(['Bar', 'Books']);
    expect(await namesFound(app, { country: 'pl' })).toEqual(['Spa']);
    expect(await namesFound(app, { category: 'UNHEARD_OF' })).toEqual([]);
  });

  test("open now goes by the store's clock, past midnight and around closed dates", async () => {
    const app = await installationForTest();
    const times = [{ dayOfWeek: 1, openingHour: 18, openingMinutes: 0, closingHour: 2, closingMinutes: 0 }];
    const timeZone = 'America/New_York';
    await addStores(app, [
      { name: 'Night bar', timeZone, hours: { times, closedDates: ['2026-06-08', '06-16'], note: null } },
      { name: 'Unknown hours', timeZone },
    ]);
    const openAt = (instant) => {
      app.setTime(instant);
      return namesFound(app, { openNow: true });
    };
    expect(await openAt('2026-06-01T17:59-04:00')).toEqual([]);
    expect(await openAt('2026-06-01T18:00-04:00')).toEqual(['Night bar']);
    expect(await openAt('2026-06-02T01:00-04:00')).toEqual(['Night bar']);
    expect(await openAt('2026-06-02T02:00-04:00')).toEqual([]);
    expect(await openAt('2026-06-01T01:00-04:00')).toEqual([]);
    expect(await openAt('2026-06-09T01:00-04:00')).toEqual([]);
    expect(await openAt('2026-06-16T01:00-04:00')).toEqual(['Night bar']);
    const { body } = await app.get('/v1/consumer/trader', { openNow: false });
    expect(body.list.map((store) => store.openNow)).toEqual([true, null]);
  });
});

describe('text', () => {
  test('spelling of accents and umlauts does not matter', async () => {
    const app = await installationForTest();
    await addStores(
      app,
      ['Müller Solar', 'Keller', 'Café Łódź', 'Hafen', 'さくら電器', 'Weißdorn'].map((name) => ({ name })),
    );
    for (const q of ['Muller', 'Mueller', 'MÜLLER', 'solar müll'])
      expect(await namesFound(app, { q })).toEqual(['Müller Solar']);
    for (const q of ['cafe', 'lodz']) expect(await namesFound(app, { q })).toEqual(['Café Łódź']);
    expect(await namesFound(app, { q: '電器' })).toEqual(['さくら電器']);
    expect(await namesFound(app, { q: 'weissdorn' })).toEqual(['Weißdorn']);
    for (const q of ['%', 'müller hafen', "'; drop table stores"]) expect(await namesFound(app, { q })).toEqual([]);
  });

  test('typos are forgiven up to 45% of a word, but not in numbers', async () => {
    const app = await installationForTest();
    await addStores(app, [{ name: 'Sonnenkraft', street: 'Ringweg', nr: '1200' }]);
    for (const q of ['Sonenkraft', 'Sunninkreff', 'rinweg 1200']) expect(await namesFound(app, { q })).toHaveLength(1);
    for (const q of ['Sunnivkroxx', '1300']) expect(await namesFound(app, { q })).toEqual([]);
  });

  test('relevance weighs the name over category and street, and those over services', async () => {
    const app = await installationForTest();
    await addStores(app, [
      { name: 'By service', services: ['FOODSALE'] },
      { name: 'By street', street: 'Food Lane', ...kmNorth(1) },
      { name: 'By category', categories: ['GASTRONOMY'], ...kmNorth(2) },
      { name: 'Food Hall', ...kmNorth(3) },
    ]);
    expect(await namesFound(app, { q: 'food', sortOrder: 'RELEVANCE' })).toEqual([
      'Food Hall',
      'By street',
      'By category',
      'By service',
    ]);
    expect(await namesFound(app, { q: 'gastronomie' })).toEqual(['By category']);
  });
});

test('every fault of a query is listed, and an empty number is no zero', async () => {
  const app = await installationForTest();
  const { status, headers, body } = await app.get(
    '/v1/consumer/trader?lat=&lng=200&radius=1001&openNow=yes&q=a%00&bounds=1,2,3',
  );
  expect([status, headers['content-type']]).toEqual([400, 'application/problem+json; charset=utf-8']);
  expect(body.errors.map(({ pointer }) => pointer)).toEqual([
    '/lat',
    '/lng',
    '/radius',
    '/bounds/north',
    '/q',
    '/openNow',
  ]);
  expect((await app.get('/v1/consumer/trader?lat=52')).body.errors).toMatchObject([{ pointer: '/lat' }]);
});
