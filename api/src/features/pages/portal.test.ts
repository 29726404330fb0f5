import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
});
afterAll(() => app.close());

test.each(['/portal', '/portal/', '/portal/store/7?tab=hours', '/portal/recover-password/a.b'])(
  '%s is the portal, which is never cached or framed and runs only our scripts',
  async (path) => {
    const { status, headers, body } = await app.request('GET', path);
    expect(status).toBe(200);
    expect(body).toContain('<div id="root">');
    expect(headers['cache-control']).toBe('no-store');
    expect(headers['content-security-policy'].split('; ')).toEqual(
      expect.arrayContaining(["script-src 'self' 'wasm-unsafe-eval'", "frame-ancestors 'none'"]),
    );
  },
);

test("assets are cached for good, and an earlier build's are not found", async () => {
  const [script] = (await app.get('/portal/')).body.match(/\/portal\/assets\/[\w-]+\.js/);
  expect((await app.get(script)).headers['cache-control']).toBe('public, max-age=31536000, immutable');
  expect((await app.get('/portal/assets/LICENSES.md')).headers['cache-control']).toBe('no-cache');
  const gone = await app.get('/portal/assets/UsersPage-00000000.js');
  expect([gone.status, gone.headers['cache-control']]).toEqual([404, 'no-store']);
});
