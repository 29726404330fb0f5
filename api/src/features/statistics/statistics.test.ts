import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { installationForTest } from '../../testing/installation.ts';
import { addStores } from '../../testing/stores.ts';
import { Tally } from './tally.ts';

test('searches are counted by day, coarse place and filters, and nothing tells who searched', async () => {
  const app = await installationForTest();
  app.setTime('2026-06-15T12:00Z');
  await addStores(app, [{ name: 'Findme' }]);
  await app.get('/v1/consumer/trader', { lat: 52.51234, lng: 13.41234, q: 'findme' });
  await app.get('/v1/consumer/trader', { lat: 52.52345, lng: 13.38765, q: 'FindMe' });
  await app.get('/v1/consumer/trader', { lat: 52.52345, lng: 13.38765, q: 'FindMe', offset: 20 });
  await app.get('/v1/consumer/trader', { lat: 52.52345, lng: 13.38765, q: 'FindMe', limit: 0 });
  await app.get('/v1/consumer/trader', { lat: 48.14, lng: 11.58, radius: 50, tier: 'AD,typed-by-someone' });
  await app.app.close();

  const counts = await app.db.selectFrom('searchCounts').selectAll().orderBy('lat').execute();
  expect(counts.map(({ square: _square, unmet: _unmet, ...counted }) => counted)).toEqual([
    {
      day: '2026-06-15',
      brandId: 1,
      lat: 48.1,
      lng: 11.6,
      filters: { radius: 50, tier: ['AD'] },
      results: 0,
      count: 1,
    },
    { day: '2026-06-15', brandId: 1, lat: 52.5, lng: 13.4, filters: { radius: 20, text: true }, results: 1, count: 2 },
  ]);
  expect(app.logLines.join()).toContain('"route":"/v1/consumer/trader"');
  expect(app.logLines.join()).not.toMatch(/52\.51234|findme|127\.0\.0\.1/i);
});

test('views, calls and directions are counted for listed stores', async () => {
  const app = await installationForTest();
  const [id] = await addStores(app, [{}]);
  for (const kind of ['VIEW', 'VIEW', 'CALL', 'DIRECTIONS']) {
    expect((await app.post(`/v1/consumer/trader/${id}/events`, { kind })).status).toBe(204);
  }
  expect((await app.post(`/v1/consumer/trader/${id}/events`, { kind: 'CONTACT' })).status).toBe(400);
  expect((await app.post('/v1/consumer/trader/999/events', { kind: 'VIEW' })).status).toBe(404);
  await app.app.close();

  const counts = await app.db.selectFrom('storeEventCounts').select(['kind', 'count']).orderBy('kind').execute();
  expect(counts.map(Object.values)).toEqual([
    ['CALL', 1],
    ['DIRECTIONS', 1],
    ['VIEW', 2],
  ]);
});

test('counts add up over flushes, and outlast a failed one', async () => {
  const app = await installationForTest();
  const tally = new Tally(app.platform);
  const search = { brandId: 1, lat: null, lng: null, filters: {}, results: 3 };
  tally.countSearch(search);
  await tally.flush();

  await sql`alter table search_counts rename to away`.execute(app.db);
  tally.countSearch(search);
  await tally.flush();
  await sql`alter table away rename to search_counts`.execute(app.db);
  await tally.close();
  expect(await app.db.selectFrom('searchCounts').select('count').execute()).toEqual([{ count: 2 }]);
});
