import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
  await app.run('brands add', { slug: 'old', name: 'Sun' });
  await app.run('brands rename', { brand: 'old', slug: 'sun', name: 'Sun <&> Co' });
});
afterAll(() => app.close());

test("each brand has a page in the visitor's language, also under its former slug", async () => {
  expect((await app.get('/')).body).toContain('config="default"');
  const { body } = await app.request('GET', '/old', { headers: { 'accept-language': 'da, fr-CH;q=0.8, en;q=0.5' } });
  expect(body).toContain('<html lang="fr">');
  expect(body).toContain('<title>Trouver un revendeur · Sun &lt;&amp;&gt; Co</title>');
  expect(body).toContain('config="sun"');
});

test.each(['docs', 'v1', 'portal', '-', 'old', 'Sun Shine'])('no new brand can have the slug %s', async (slug) => {
  await expect(app.run('brands add', { slug, name: 'Other' })).rejects.toThrow(/slug/);
});

test.each([
  ['/nobody', '/'],
  ['/some/deep/page', '/'],
  ['/?router=sun&city=K%C3%B6ln', '/sun?city=K%C3%B6ln'],
  ['/index.html?router=/sun', '/sun'],
  ['/sun.html?zipcode=01067', '/sun?zipcode=01067'],
  ['/index.html', '/'],
  ['/?router=//other.example', '/'],
  ['/?router=https://other.example', '/'],
])('%s redirects to %s', async (path, location) => {
  expect(await app.get(path)).toMatchObject({ status: 302, headers: { location } });
});

test.each(['/v1', '/v1/nothing', '/-/widget/assets/gone.js', '/-/mailbox', '/ads.txt'])(
  '%s is not found',
  async (path) => {
    expect(await app.get(path)).toMatchObject({ status: 404, body: { code: 'not_found' } });
  },
);

test('other sites may load the widget', async () => {
  expect((await app.get('/widget.js')).headers).toMatchObject({
    'content-type': 'text/javascript; charset=utf-8',
    'access-control-allow-origin': '*',
    'cross-origin-resource-policy': 'cross-origin',
  });
});
