import { sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { buildApp } from '../app.ts';
import { createDb } from '../platform/database/db.ts';
import { type Installation, openInstallation } from '../testing/installation.ts';
import { SharedCounts } from './rate-counts/shared-counts.ts';
import { forgetRateCounts } from './rate-counts/table.ts';

const LONG_MS = 3_600_000;
const SOON = { timeout: 45_000 };

let app: Installation;

beforeAll(async () => {
  app = await openInstallation({ RATE_LIMIT: 'on' });
});
beforeEach(() => sql`delete from rate_counts`.execute(app.db));
afterAll(() => app.close());

const stored = async () => (await sql`select key, count from rate_counts order by count`.execute(app.db)).rows;

function server(db = app.db) {
  const counts = new SharedCounts({ db, log: app.platform.log }, 'secret');
  onTestFinished(() => counts.close());
  return counts;
}

/** Keeps time-outs from passing, however slow the machine is. */
function holdTimeOuts() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
}

test('requests that reach two servers at once are counted one by one, under a hash', async () => {
  holdTimeOuts();
  const servers = [server(), server()];
  const usages = await Promise.all(
    Array.from({ length: 30 }, (_, turn) => servers[turn % 2].countExactly('192.0.2.1', LONG_MS, 20)),
  );
  expect(usages.map(({ current }) => current).sort((a, b) => a - b)).toEqual(usages.map((_, turn) => turn + 1));
  expect(await stored()).toEqual([{ key: expect.stringMatching(/^[\w-]{43}$/), count: 30 }]);

  // A server that knows the client to be over the limit asks no more.
  await servers[0].countExactly('192.0.2.1', LONG_MS, 20);
  const before = await stored();
  expect((await servers[0].countExactly('192.0.2.1', LONG_MS, 20)).current).toBeGreaterThan(20);
  expect(await stored()).toEqual(before);
});

test('a count starts anew when its time is over, and is then deleted', async () => {
  holdTimeOuts();
  const counts = server();
  for (const client of ['again', 'again', 'gone']) await counts.countExactly(client, LONG_MS, 20);
  await sql`update rate_counts set ends_at = now() - interval '1 second'`.execute(app.db);
  expect((await counts.countExactly('again', LONG_MS, 20)).current).toBe(1);
  await forgetRateCounts.run(app.platform);
  expect(await stored()).toHaveLength(1);
});

test('the general limit is exchanged in batches, and only for busy clients', async () => {
  const [first, second] = [server(), server()];
  first.countRoughly('visitor', LONG_MS);
  for (let turn = 0; turn < 500; turn++) first.countRoughly('busy', LONG_MS);
  await expect.poll(stored, SOON).toMatchObject([{ count: 500 }]);

  let own = 0;
  await expect.poll(() => second.countRoughly('busy', LONG_MS).current - ++own, SOON).toBe(500);
});

test.each([
  ['fails', () => Promise.reject(new Error('The database is away')), 0],
  ['hangs', () => new Promise(() => {}), 3000],
])('a server counts alone while the database %s', async (_name, connect, waitMs) => {
  holdTimeOuts();
  const counts = server(createDb({ connect, end: async () => {} }));
  const first = counts.countExactly('192.0.2.1', LONG_MS, 20);
  vi.advanceTimersByTime(waitMs);
  expect([(await first).current, (await counts.countExactly('192.0.2.1', LONG_MS, 20)).current]).toEqual([1, 2]);
});

test('public pages share the general limit, and assets have none', async () => {
  const limitOf = async (url) => (await app.app.inject(url)).headers['x-ratelimit-limit'];
  for (const url of ['/', '/dealers/1', '/verify/abc', '/contests/abc', '/v1/consumer/locator']) {
    expect(await limitOf(url), url).toBe('1200');
  }
  expect(await limitOf('/-/files/abc.svg')).toBeUndefined();
});

test.runIf(process.env.TEST_DATABASE_URL)("a form's limit holds across two servers", async () => {
  const other = await buildApp(app.platform);
  onTestFinished(() => other.close());
  holdTimeOuts();
  const statuses = [];
  for (let turn = 0; turn < 22; turn++) {
    const asked = { method: 'POST', url: '/v1/trader/open/orgunit/store-locator/contact', body: {} };
    statuses.push((await [app.app, other][turn % 2].inject(asked)).statusCode);
  }
  expect(statuses).toEqual([...Array(20).fill(400), 429, 429]);
});
