import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addStores } from '../../testing/stores.ts';

const BRIEFLY = 'public, max-age=0, s-maxage=5';

let app: Installation;
let storeId: number;

beforeAll(async () => {
  app = await openInstallation();
  [storeId] = await addStores(app, [{}]);
});
afterAll(() => app.close());

const cachingOf = async (url) => (await app.get(url)).headers['cache-control'];

test('a CDN keeps what shows stores for seconds, and a browser not at all', async () => {
  const answers = ['locator', 'trader', 'trader/pins', `trader/${storeId}`].map((path) => `/v1/consumer/${path}`);
  for (const url of answers) expect(await cachingOf(url), url).toBe(BRIEFLY);
  for (const url of ['/', `/dealers/${storeId}/test-store`]) {
    const { headers } = await app.request('GET', url, { headers: { 'accept-encoding': 'gzip' } });
    expect(headers['cache-control']).toBe(BRIEFLY);
    expect(String(headers.vary)).toContain('accept-language');
  }
});

test('nothing keeps an error, a captcha or the health check', async () => {
  const urls = ['/v1/consumer/trader?lat=x', '/v1/consumer/trader/999', '/v1/captcha/challenge', '/health-check'];
  for (const url of urls) expect(await cachingOf(url), url).toBe('no-store');
});

test('a compressed answer says that it varies by encoding', async () => {
  const { headers } = await app.app.inject({ url: '/v1/resource/bundle/widget', headers: { 'accept-encoding': 'br' } });
  expect(headers).toMatchObject({
    'content-encoding': 'br',
    vary: 'accept-encoding',
    'access-control-allow-origin': '*',
  });
});

test('a visitor whose page fails reads a sentence, which nothing keeps', async () => {
  const headers = { 'sec-fetch-dest': 'document' };
  const page = await app.request('GET', '/gone.png', { headers });
  expect([page.status, page.headers['cache-control']]).toEqual([404, 'no-store']);
  expect(page.body).toBe((await app.get('/gone.png')).body.detail);
  expect((await app.request('GET', '/v1/consumer/trader/999', { headers })).body.code).toBe('not_found');
});
