import { expect, test } from 'vitest';
import { installationForTest } from '../../testing/installation.ts';
import { addStores, namesFound } from '../../testing/stores.ts';
import { setDropped, updateStore } from '../stores/write-stores.ts';
import { refreshListings } from './refresh-listings.ts';

test('a store that fails any rule is neither found nor shown', async () => {
  const app = await installationForTest();
  const [, ...hidden] = await addStores(app, [
    { name: 'Listed' },
    { lat: null, lng: null, precision: null },
    { approval: 'PENDING' },
    { visible: false },
    { relation: { active: false } },
    { relation: { contractEnd: '2020-01-01' } },
    { relation: { certifiedUntil: '2020-01-01' } },
    { country: 'PL' },
  ]);
  await app.run('settings set', { key: 'brand.restrictedCountries', value: '["pl"]' });

  expect(await namesFound(app)).toEqual(['Listed']);
  for (const id of hidden) expect((await app.get(`/v1/consumer/trader/${id}`)).status).toBe(404);
});

test("a listing lapses by itself when its last day ends in the store's time zone", async () => {
  const app = await installationForTest();
  app.setTime('2026-03-01T00:00Z');
  const relation = { contractEnd: '2026-12-31', certifiedUntil: '2026-06-30' };
  const [id] = await addStores(app, [{ timeZone: 'Australia/Sydney', relation }]);

  app.setTime('2026-06-30T23:59+10:00');
  expect(await namesFound(app)).toHaveLength(1);
  app.setTime('2026-07-01T00:00+10:00');
  expect(await namesFound(app)).toEqual([]);
  expect((await app.get(`/v1/consumer/trader/${id}`)).status).toBe(404);
});

test('a country can demand a project in the last six months', async () => {
  const app = await installationForTest();
  app.setTime('2026-08-10T12:00Z');
  await addStores(app, [
    { name: 'Recent', relation: { lastProjectOn: '2026-02-10' } },
    { name: 'Long ago', relation: { lastProjectOn: '2026-02-09' } },
    { name: 'Never' },
    { name: 'Abroad', country: 'PL' },
  ]);
  await app.run('settings set', { key: 'listings.recentProjectCountries', value: '["DE"]' });
  expect(await namesFound(app)).toEqual(['Recent', 'Abroad']);
});

test('the very next search sees a change, and never one that was rolled back', async () => {
  const app = await installationForTest();
  const now = new Date();
  const [moved, dropped] = await addStores(
    app,
    Array.from({ length: 20 }, (_, n) => ({ name: `Store ${n}` })),
  );
  const change = (work) =>
    app.transaction(async (tx) => {
      await work(tx);
      await refreshListings(tx, [moved, dropped], now);
    });
  expect(await namesFound(app)).toHaveLength(20);

  await change((tx) => updateStore(tx, moved, { name: 'Moved', lat: 48, lng: 11 }, now));
  expect(await namesFound(app, { lat: 48, lng: 11 })).toEqual(['Moved']);
  await change((tx) => setDropped(tx, app.brand.id, [dropped], now));
  expect(await namesFound(app)).toHaveLength(18);

  const failing = app.transaction(async (tx) => {
    await setDropped(tx, app.brand.id, [dropped], null);
    await refreshListings(tx, [dropped], now);
    throw new Error('Changed my mind');
  });
  await expect(failing).rejects.toThrow('Changed my mind');
  expect(await namesFound(app)).toHaveLength(18);
  await change((tx) => setDropped(tx, app.brand.id, [dropped], null));
  expect(await namesFound(app)).toHaveLength(19);
});

test('searches during simultaneous writes miss none of them', async () => {
  const app = await installationForTest();
  await Promise.all(Array.from({ length: 30 }, () => Promise.all([addStores(app, [{}, {}]), namesFound(app)])));
  expect(await namesFound(app)).toHaveLength(60);
});
