import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { installationForTest } from '../../testing/installation.ts';
import { hasStreetGeocoder, locate } from './locate.ts';

const ADDRESS = { country: 'DE', city: 'Berlin', zipcode: '10117', street: 'Unter den Linden', nr: '77' };
const TOWN = { label: 'Berlin', precision: 'city' };

const feature = (properties = {}, coordinates = [13.38, 52.516]) => ({
  features: [{ geometry: { coordinates }, properties: { feature_type: 'address', ...properties } }],
});

/** An installation whose service answers with `service.answer`: JSON, a status code, or `null` for never. */
async function withService(kind, answer) {
  const service = { answer, requests: [] };
  const server = createServer(({ url, headers }, response) => {
    const { pathname, searchParams } = new URL(url, 'http://service');
    service.requests.push({ pathname, query: Object.fromEntries(searchParams), headers, at: Date.now() });
    if (typeof service.answer === 'number') response.writeHead(service.answer).end();
    else if (service.answer) response.end(JSON.stringify(service.answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const installation = await installationForTest({
    PUBLIC_URL: 'https://dealers.example.com',
    ...(kind === 'mapbox'
      ? { MAPBOX_GEOCODING_TOKEN: 'sk.secret', MAPBOX_GEOCODING_URL: url }
      : { NOMINATIM_URL: url }),
  });
  return {
    ...installation,
    service,
    find: (changes = {}) => locate(installation.platform, { ...ADDRESS, ...changes }),
  };
}

test('without a service, a street address gets its town', async () => {
  const { platform } = await installationForTest();
  expect(hasStreetGeocoder(platform.config)).toBe(false);
  expect(await locate(platform, ADDRESS)).toMatchObject({ places: [TOWN], serviceFailed: false });
});

describe('Mapbox', () => {
  test('is asked for a result that may be stored', async () => {
    const { find, service, platform } = await withService('mapbox', feature());
    expect(hasStreetGeocoder(platform.config)).toBe(true);
    expect((await find()).places).toMatchObject([
      { label: 'Unter den Linden 77, Berlin', latitude: 52.516, longitude: 13.38, precision: 'address', state: 'BE' },
    ]);
    expect(service.requests).toMatchObject([
      {
        pathname: '/search/geocode/v6/forward',
        query: {
          street: 'Unter den Linden',
          address_number: '77',
          postcode: '10117',
          place: 'Berlin',
          country: 'DE',
          permanent: 'true',
          access_token: 'sk.secret',
        },
      },
    ]);
  });

  test('is not asked for towns, postcodes or suggestions', async () => {
    const { find, get, service } = await withService('mapbox', feature());
    await find({ street: ' ' });
    await find({ street: undefined, city: 'Xyzzyhausen' });
    await get('/v1/address/suggestions', { country: 'DE', q: 'Unter den Linden 77, Berlin' });
    expect(service.requests).toEqual([]);
  });

  test('is believed only as far as it found the street, near the town', async () => {
    const { find, service } = await withService('mapbox', null);
    const answers = [
      [feature({ feature_type: 'street' }), 'street'],
      [feature({ feature_type: 'country' }), 'city'],
      [feature({ match_code: { confidence: 'low' } }), 'city'],
      [feature({}, [11.57, 48.14]), 'city'],
    ];
    for (const [index, [answer, precision]] of answers.entries()) {
      service.answer = answer;
      expect(await find({ nr: `${index}` })).toMatchObject({ places: [{ precision }], serviceFailed: false });
    }
  });

  test('settles an ambiguous town', async () => {
    const { find } = await withService('mapbox', feature({}, [-70.26, 43.66]));
    const { places } = await find({ country: 'US', city: 'Portland', zipcode: undefined, street: 'Congress St' });
    expect(places).toMatchObject([{ label: '77 Congress St, Portland, Maine' }]);
  });
});

test('answers are kept without the address, and misses for a shorter time', async () => {
  const { find, service, setTime, db } = await withService('mapbox', feature());
  const askBoth = async (day) => {
    setTime(day);
    service.answer = feature();
    expect((await find({ street: 'UNTER  den Linden' })).places[0].precision).toBe('address');
    service.answer = { features: [] };
    expect((await find({ street: 'Nirgendweg' })).places).toMatchObject([TOWN]);
    return service.requests.length;
  };
  setTime('2030-01-01');
  await find();
  expect([
    await askBoth('2030-01-01'),
    await askBoth('2030-01-07'),
    await askBoth('2030-01-09'),
    await askBoth('2030-08-01'),
  ]).toEqual([2, 2, 3, 5]);
  expect(JSON.stringify(await db.selectFrom('geocodedAddresses').selectAll().execute())).not.toMatch(/linden|berlin/i);
});

test.each([
  ['an error', 500, 'HTTP 500'],
  ['an answer of another shape', { message: 'Unter den Linden' }, 'ZodError'],
  ['silence', null, 'TimeoutError'],
])('after %s the town answers, and the service is asked again next time', async (_, answer, reason) => {
  const { find, service, logLines } = await withService('mapbox', answer);
  expect(await find()).toMatchObject({ places: [TOWN], serviceFailed: true });
  expect(logLines.join()).toContain(reason);
  expect(logLines.join()).not.toMatch(/Linden|sk\.secret/);
  service.answer = feature();
  expect(await find()).toMatchObject({ places: [{ precision: 'address' }], serviceFailed: false });
});

test('visitors get the town when the service fails', async () => {
  const { post } = await withService('mapbox', 429);
  expect(await post('/v1/address/calculate-coordinates', ADDRESS)).toMatchObject({
    status: 200,
    body: { success: true, ...TOWN },
  });
});

describe('Nominatim', () => {
  const house = [{ lat: '52.516', lon: '13.38', address: { house_number: '77', road: 'Unter den Linden' } }];

  test('is told who asks, and gives a house, a street or nothing', async () => {
    const { find, service } = await withService('nominatim', house);
    expect((await find()).places).toMatchObject([{ latitude: 52.516, precision: 'address' }]);
    expect(service.requests[0]).toMatchObject({
      pathname: '/search',
      query: { street: 'Unter den Linden 77', postalcode: '10117', city: 'Berlin', countrycodes: 'de' },
      headers: { 'user-agent': expect.stringMatching(/^Dealerhub\/\S+ \(https:\/\/dealers\.example\.com\)$/) },
    });
    service.answer = [{ ...house[0], address: { road: 'Unter den Linden' } }];
    expect((await find({ nr: '999' })).places).toMatchObject([
      { label: 'Unter den Linden, Berlin', precision: 'street' },
    ]);
    service.answer = [];
    expect(await find({ street: 'Nirgendweg' })).toMatchObject({ places: [TOWN], serviceFailed: false });
  });

  test('gets a request a second, and those that would wait too long get the town', async () => {
    const { find, service } = await withService('nominatim', house);
    const started = Date.now();
    const answers = await Promise.all(Array.from({ length: 30 }, (_, index) => find({ nr: `${index}` })));
    const refused = answers.filter(({ serviceFailed }) => serviceFailed);
    expect(refused.length).toBeGreaterThan(0);
    expect(refused[0].places).toMatchObject([TOWN]);
    expect(service.requests).toHaveLength(30 - refused.length);
    expect(service.requests.length).toBeGreaterThanOrEqual(8);
    expect(service.requests.filter(({ at }, index) => at - started < index * 1000)).toEqual([]);
  });
});
