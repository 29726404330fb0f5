import { afterAll, beforeAll, expect, test } from 'vitest';
import { readConfig } from '../config.ts';
import { openContest } from '../testing/contests.ts';
import { type Installation, openInstallation } from '../testing/installation.ts';
import { addStores } from '../testing/stores.ts';
import { signedInAs } from '../testing/users.ts';

let app: Installation;
let pages: string[];
beforeAll(async () => {
  app = await openInstallation({ PUBLIC_URL: 'https://hub.example' });
  const [storeId] = await addStores(app, [{ name: 'Shop' }]);
  await openContest(app, 'AWARD', { slug: 'award' });
  const admin = await signedInAs(app, 'SYSADMIN');
  const imprint = { kind: 'IMPRINT', published: true, texts: { en: { title: 'Imprint', body: 'Us' } } };
  expect((await admin.post('/v1/articles', imprint)).status).toBe(201);
  pages = ['/portal/', '/docs', `/dealers/${storeId}/shop`, '/contests/award', '/-/pages/default/imprint', '/verify/x'];
});
afterAll(() => app.close());

async function protectionOf(url) {
  const { headers } = await app.app.inject(url);
  expect(headers, url).toMatchObject({
    'strict-transport-security': 'max-age=31536000; includeSubDomains',
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'strict-origin-when-cross-origin',
  });
  const policy = headers['content-security-policy'].split(/; ?/);
  expect(policy, url).toEqual(expect.arrayContaining(["base-uri 'none'", "object-src 'none'"]));
  const scripts = ['script-src ', 'default-src ']
    .map((name) => policy.find((own) => own.startsWith(name)))
    .find(Boolean);
  expect(scripts, url).not.toMatch(/'unsafe-|\*|https:( |$)/);
  return { type: headers['content-type'], frameable: !policy.includes("frame-ancestors 'none'") };
}

test('every kind of page has the headers, and only the locator may be framed', async () => {
  const type = 'text/html; charset=utf-8';
  for (const url of pages) expect(await protectionOf(url), url).toEqual({ type, frameable: false });
  expect(await protectionOf('/')).toEqual({ type, frameable: true });
});

test.each(['/health-check', '/v1/users', '/v1/nothing', '/no/such/page', '/robots.txt', '/openapi.yaml'])(
  'so has the answer to %s',
  async (url) => expect((await protectionOf(url)).frameable).toBe(false),
);

test("a signed-in user's answers are kept by no cache, and no other site gets to send cookies", async () => {
  const me = await signedInAs(app, 'KAM');
  const { headers } = await me.send('GET', '/v1/auth/session', undefined, {}, { origin: 'https://other.example' });
  expect(headers).toMatchObject({ 'cache-control': 'no-store', 'access-control-allow-origin': '*' });
  expect(headers).not.toHaveProperty('access-control-allow-credentials');
});

test('TRACE, folders and the repository are not served', async () => {
  expect((await app.app.inject({ method: 'TRACE', url: '/' })).statusCode).toBe(404);
  expect((await app.app.inject('/portal/assets/')).body).toBe((await app.app.inject('/portal/')).body);
  for (const url of ['/-/widget/assets/', '/-/files/', '/-/map/', '/.git/config', '/package.json', '/-/mailbox']) {
    expect((await app.app.inject(url)).statusCode, url).toBeGreaterThanOrEqual(302);
  }
});

test('the public address counts as https in any letter case', () => {
  expect(readConfig({ PUBLIC_URL: 'HTTPS://Hub.example/' }).PUBLIC_URL).toBe('https://hub.example');
});
