import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { installationForTest, openInstallation } from '../../testing/installation.ts';
import { addStores } from '../../testing/stores.ts';
import { refreshListings } from '../listings/refresh-listings.ts';

function haversine(a, b) {
  const rad = Math.PI / 180;
  const h =
    Math.sin(((b.lat - a.lat) * rad) / 2) ** 2 +
    Math.cos(a.lat * rad) * Math.cos(b.lat * rad) * Math.sin(((b.lng - a.lng) * rad) / 2) ** 2;
  return 2 * 6371.0088 * Math.asin(Math.sqrt(h));
}

const degrees = (from, to) => fc.noBias(fc.integer({ min: from * 1e5, max: to * 1e5 })).map((n) => n / 1e5);
const region = (south, north, west, east) => fc.record({ lat: degrees(south, north), lng: degrees(west, east) });
const point = fc.oneof(
  region(47, 55, 6, 15),
  region(-20, -14, 176, 180),
  region(-20, -14, -180, -176),
  region(85, 90, -180, 180),
  region(-90, -85, -180, 180),
  region(-3, 3, -3, 3),
  region(-90, 90, -180, 180),
);
const page = fc.record({ offset: fc.oneof(fc.constant(0), fc.nat(60)), limit: fc.integer({ min: 0, max: 50 }) });
const SEEDED = { seed: 2026, numRuns: 300 };

let installation: Awaited<ReturnType<typeof openInstallation>>;
const stores = [];

beforeAll(async () => {
  installation = await openInstallation();
  const points = fc.sample(point, { seed: 7, numRuns: 1200 });
  const twins = points.slice(0, 100);
  const extremes = [
    { lat: 90, lng: 0 },
    { lat: -90, lng: 10 },
    { lat: -17, lng: 180 },
    { lat: -17.5, lng: -180 },
  ];
  const ids = await addStores(installation, [...points, ...twins, ...extremes]);
  stores.push(...[...points, ...twins, ...extremes].map((place, index) => ({ ...place, id: ids[index] })));

  // The index also holds stores that no longer count, and keeps recent changes apart.
  const lapsing = fc.sample(point, { seed: 8, numRuns: 20 });
  await addStores(
    installation,
    lapsing.map((place) => ({ ...place, relation: { contractEnd: '2999-01-01' } })),
  );
  await installation.get('/v1/consumer/trader');
  installation.setTime('2999-06-01');
  const moved = stores.slice(200, 220);
  await installation.transaction(async (tx) => {
    for (const store of moved) {
      store.lat = -store.lat;
      await tx.updateTable('stores').set({ lat: store.lat }).where('id', '=', store.id).execute();
    }
    await refreshListings(
      tx,
      moved.map(({ id }) => id),
      installation.platform.clock(),
    );
  });
});
afterAll(() => installation.close());

const byDistanceFrom = (origin) =>
  stores.map((store) => ({ ...store, km: haversine(origin, store) })).sort((a, b) => a.km - b.km || a.id - b.id);

test('a search by radius equals a plain haversine scan in set, order and total', async () => {
  let searchesWithResults = 0;
  const radius = fc.noBias(fc.integer({ min: 1, max: 10_000 })).map((n) => n / 10);
  await fc.assert(
    fc.asyncProperty(point, radius, page, async (origin, radius, { offset, limit }) => {
      const all = byDistanceFrom(origin);
      const within = all.filter(({ km }) => km <= radius);
      const expected = within.slice(offset, offset + limit);
      const { body } = await installation.get('/v1/consumer/trader', { ...origin, radius, offset, limit });

      expect(body.total).toBe(within.length);
      expect(body.list.map((store) => store.orgunitID)).toEqual(expected.map(({ id }) => id));
      for (const [index, { km }] of expected.entries()) expect(body.list[index].distance).toBeCloseTo(km, 6);
      expect(body.nearest?.orgunitID).toBe(within.length === 0 ? all[0].id : undefined);
      if (expected.length > 0) searchesWithResults++;
    }),
    SEEDED,
  );
  expect(searchesWithResults).toBeGreaterThan(100);
});

test('a search by bounds, and its pins, hold just the stores in the box', async () => {
  await fc.assert(
    fc.asyncProperty(point, point, fc.nat(12), async (a, b, zoom) => {
      const [west, east, south, north] = [a.lng, b.lng, Math.min(a.lat, b.lat), Math.max(a.lat, b.lat)];
      const inside = stores.filter(
        ({ lat, lng }) =>
          lat >= south && lat <= north && (west <= east ? lng >= west && lng <= east : lng >= west || lng <= east),
      );
      const bounds = [west, south, east, north].join();

      const { body } = await installation.get('/v1/consumer/trader', { bounds, limit: 20 });
      expect(body.total).toBe(inside.length);
      expect(inside.map(({ id }) => id)).toEqual(expect.arrayContaining(body.list.map((store) => store.orgunitID)));
      const { body: pins } = await installation.get('/v1/consumer/trader/pins', { viewport: bounds, zoom });
      expect(pins.list.reduce((sum, { count }) => sum + count, 0)).toBe(inside.length);
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test('pins grow until there are at most 2,000, and still count every store', async () => {
  const crowded = await installationForTest();
  const places = fc.sample(region(47, 55, 6, 15), { seed: 3, numRuns: 2300 });
  await addStores(crowded, places);

  const { body } = await crowded.get('/v1/consumer/trader/pins', { zoom: 15 });
  expect(body.total).toBeLessThanOrEqual(2000);
  expect(body.total).toBeGreaterThan(500);
  expect(body.list.reduce((sum, { count }) => sum + count, 0)).toBe(places.length);
  const holds = ({ west, south, east, north }, { lat, lng }) =>
    lat >= south && lat <= north && lng >= west && lng <= east;
  expect(places.filter((place) => !body.list.some(({ bounds }) => holds(bounds, place)))).toEqual([]);
  expect(Math.max(...body.list.map(({ bounds }) => bounds.east - bounds.west))).toBeLessThan(1);
});

test('stores on either side of the antimeridian find each other, and share a narrow map', async () => {
  const fiji = await installationForTest();
  const [east, west] = await addStores(fiji, [
    { lat: -16.8, lng: 179.95 },
    { lat: -16.8, lng: -179.95 },
  ]);

  for (const [lng, order] of [
    [179.95, [east, west]],
    [-179.95, [west, east]],
  ]) {
    const { body } = await fiji.get('/v1/consumer/trader', { lat: -16.8, lng, radius: 20 });
    expect(body.list.map((store) => store.orgunitID)).toEqual(order);
    expect(body.list[1].distance.toFixed(2)).toBe('10.64');
  }
  const { body: pins } = await fiji.get('/v1/consumer/trader/pins', { zoom: 10 });
  expect(pins.total).toBe(2);
  expect(pins.bounds).toEqual({ west: 179.95, south: -16.8, east: -179.95, north: -16.8 });
});

test('pins merge when the map is small, and name the stores that share a spot', async () => {
  const town = await installationForTest();
  const ids = await addStores(town, [{ name: 'Upstairs' }, { name: 'Downstairs' }, { name: 'Suburb', lat: 52.6 }]);

  const far = await town.get('/v1/consumer/trader/pins', { zoom: 4 });
  expect(far.body.list).toMatchObject([{ count: 3, stores: [] }]);
  const near = await town.get('/v1/consumer/trader/pins', { zoom: 12 });
  expect(near.body.list.map((pin) => pin.stores.map((store) => store.orgunitID))).toEqual([ids.slice(0, 2), [ids[2]]]);
});
