import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { apiAs, SERVER } from './support/demo.ts';
import {
  button,
  choose,
  dialog,
  expectAccessible,
  field,
  openPortal,
  PHONE,
  rowAction,
  rows,
  textOf,
} from './support/portal.ts';

const widget = (page) => page.locator('dealer-locator');
const storesOf = (config) => apiAs().get(`/v1/consumer/trader?config=${config}`);

test('staff build a locator with a live preview, and its code works on another page', async () => {
  const id = randomUUID().slice(0, 8);
  const page = await openPortal('COMGROUP', '/locators', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByRole('link', { name: 'Build a locator' }).click();
  await field(page, 'Name').fill(`Österreich ${id}`);
  await choose(page, 'Brand', 'Solvane Solar');
  await choose(page, 'Countries', 'Austria');
  await choose(page, 'Products', 'Alpha 405');
  await choose(page, 'Language', 'Deutsch');
  await field(page, 'Main colour').fill('#123456');
  const searchButton = button(widget(page), 'Suchen');
  const color = () => searchButton.evaluate((element) => getComputedStyle(element).backgroundColor);
  await expect.poll(color).toBe('rgb(18, 52, 86)');
  const count = await page.getByText('Stores on the map').innerText();
  await expectAccessible(page, 'builder');

  await button(page, 'Save').click();
  await button(dialog(page), 'Copy code').click();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await expectAccessible(page, 'embed code');
  const { list, total } = await storesOf(`osterreich-${id}`);
  expect(count).toBe(`Stores on the map: ${total}`);
  expect(new Set(list.map((store) => store.address.country))).toEqual(new Set(['AT']));

  await page.route(`${SERVER}/shop`, (route) =>
    route.fulfill({ contentType: 'text/html', body: `<html lang="fr">${code}` }),
  );
  await page.goto(`${SERVER}/shop`);
  await expect.poll(color).toBe('rgb(18, 52, 86)');
  // Munich has dealers of the brand, but none of this locator.
  await widget(page).evaluate((element) => element.search({ lat: 48.14, lng: 11.58, radius: 20 }));
  await textOf(widget(page).locator('.panel')).toContain('Keine Standorte gefunden');
});

test('a retailer builds one of its own stores, changes it, and is told what deleting does', async () => {
  const slug = `shop-${randomUUID().slice(0, 8)}`;
  const page = await openPortal('RETAIL_ADMIN', '/locators/new', PHONE);
  await field(page, 'Name').fill(slug);
  expect(await field(page, 'Partner').count()).toBe(0);
  await button(widget(page), 'Search').waitFor();
  expect(await widget(page).locator('.panel-foot').count()).toBe(0);
  await button(page, 'Save').click();
  await button(dialog(page), 'Close').click();

  await field(page, 'First radius').fill('700');
  await button(page, 'Save').click();
  await page.getByText('At most 600.').waitFor();
  await field(page, 'First radius').fill('7');
  await button(page, 'Save').click();
  await expect.poll(() => apiAs().get(`/v1/consumer/locator?config=${slug}`)).toMatchObject({ radius: 7 });
  await expectAccessible(page, 'builder on a phone');

  await page.getByRole('link', { name: 'Locators' }).click();
  await rowAction(rows(page, slug), 'Delete');
  await textOf(dialog(page)).toContain('Pages that embed it will show an error');
  await button(dialog(page), 'Delete').click();
  await rows(page, slug).waitFor({ state: 'detached' });
  await expect(storesOf(slug)).rejects.toThrow('unknown_locator');
});
