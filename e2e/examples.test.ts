import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from './support/http.ts';
import {
  banner,
  button,
  card,
  field,
  fillContactForm,
  LAND,
  searchFor,
  shareOfMap,
  textOf,
} from './support/locator.ts';
import { STREETS_COLOUR } from './support/outside.ts';
import { DEMO, HUB, type Options, thirdParties, visit } from './support/visit.ts';

async function visitExample(
  file: string,
  server: string,
  { folder = 'examples', ...options }: Options & { folder?: string } = {},
) {
  const site = await serve((path) =>
    readFile(join(folder, path), 'utf8').then(
      (source) => ({ body: source.replaceAll('https://dealerhub.example', server) }),
      () => undefined,
    ),
  );
  onTestFinished(site.stop);
  return visit(`${site.url}/${file}`, options);
}

test('the plain page finds dealers', async () => {
  const page = await visitExample('plain.html', HUB);
  await searchFor(page, 'Dresden');
  await textOf(banner(page)).toContain('1 store found');
});

test('the product page lists dealers who demonstrate its product, and names it in a request', async () => {
  const page = await visitExample('product.html', DEMO);
  await searchFor(page, 'Berlin');
  await page.locator('.card h3 button').first().click();
  await textOf(page.locator('.carousel')).toContain('Crema Barista');
  await textOf(page.locator('#chosen')).toMatch(/^You chose \S/);

  await button(page, 'Contact').click();
  await fillContactForm(page, 'May I try it on Saturday?');
  const [request] = await Promise.all([
    page.waitForRequest(/store-locator\/contact/),
    button(page, 'Send message').click(),
  ]);
  expect(request.postDataJSON().productID).toEqual(expect.any(Number));
});

test("the page's own consent tool grants and withdraws the streets", async () => {
  const page = await visitExample('consent.html', HUB, { map: true });
  await button(page, 'Zoom in').waitFor();
  expect(await button(page, /^Show streets/).count()).toBe(0);
  expect(thirdParties(page, HUB)).toEqual([]);
  await page.getByLabel('a street map').check();
  await expect.poll(() => shareOfMap(page, STREETS_COLOUR)).toBeGreaterThan(0.8);
  await page.getByLabel('a street map').uncheck();
  await expect.poll(() => shareOfMap(page, LAND)).toBeGreaterThan(0.2);
});

test('the React app drives the element and hears its events', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'dealerhub-react-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await build({ configFile: false, root: 'examples/react', logLevel: 'error', build: { outDir: folder } });

  const page = await visitExample('index.html', HUB, { folder });
  await textOf(banner(page)).toContain('45 stores found');
  await field(page, 'Show dealers in').selectOption('Hamburg');
  await card(page, 'Alster Audio').click();
  await page.getByText('You chose Alster Audio.').waitFor();
});
