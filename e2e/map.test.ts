import { expect, test } from 'vitest';
import {
  banner,
  button,
  card,
  details,
  field,
  hasFocus,
  isInFreeView,
  LAND,
  listed,
  pin,
  searchFor,
  shareOfMap,
  textOf,
  WATER,
} from './support/locator.ts';
import { DEMO, embed, PHONE, thirdParties, visit, visitHost } from './support/visit.ts';

const map = true;

const storesOnMap = async (page) => {
  const clusters = await page.locator('.cluster').allInnerTexts();
  return (await page.locator('.pin').count()) + clusters.reduce((sum, count) => sum + Number(count), 0);
};

test('the demo shows all dealers, then a list and a drawn map of Berlin, without an outside request', async () => {
  const page = await visit(DEMO, { map });
  const { total } = await (await fetch(`${DEMO}/v1/consumer/trader?limit=0`)).json();
  await expect.poll(() => storesOnMap(page)).toBe(total);
  await expect.poll(() => shareOfMap(page, WATER)).toBeGreaterThan(0.3);

  await searchFor(page, 'Berlin');
  await expect.poll(() => listed(page)).toHaveLength(20);
  await expect.poll(() => storesOnMap(page)).toBe(Number.parseInt(await banner(page).innerText(), 10));
  await expect.poll(() => shareOfMap(page, WATER)).toBeLessThan(0.05);
  await expect.poll(() => shareOfMap(page, LAND)).toBeGreaterThan(0.2);
  // Pins and buttons alone put this grey on about 0.2% of the map.
  const townNames = [110, 118, 123];
  await expect.poll(() => shareOfMap(page, townNames, 25)).toBeGreaterThan(0.004);
  expect(thirdParties(page, DEMO)).toEqual([]);
});

test('two stores at one coordinate can each be chosen on the map', async () => {
  const page = await embed('country="DE" city="Hamburg"', { map });
  for (const name of ['Twin North', 'Twin South']) {
    await pin(page, '2 stores at this place').press('Enter');
    await button(page.getByRole('list', { name: '2 stores at this place' }), name).click();
    await page.getByRole('region', { name: `Details of ${name}` }).waitFor();
  }
  // The chosen store's own pin must not bury the stack.
  await pin(page, '2 stores at this place').click();
  await page.getByRole('list', { name: '2 stores at this place' }).waitFor();
});

test('stores on both sides of the antimeridian find each other, and are both on the map', async () => {
  const page = await embed('country="FJ"', { map });
  await field(page, 'City').waitFor();
  for (const lng of [179.95, -179.95]) {
    await page.locator('dealer-locator').evaluate((element, lng) => element.search({ lat: -16.8, lng }), lng);
    await textOf(page.locator('.distance')).toBe('0.00 km 10.64 km');
    await expect.poll(() => isInFreeView(page, pin(page, 'Taveuni West'))).toBe(true);
    await expect.poll(() => isInFreeView(page, pin(page, 'Taveuni East'))).toBe(true);
  }
});

test('mounted under display: none and then shown, the map fills its box with all pins in view', async () => {
  const page = await visitHost(
    '<div id="tab" hidden><dealer-locator country="DE" city="Hamburg"></dealer-locator></div>',
    { map },
  );
  await page.locator('.map').waitFor({ state: 'attached' });
  await page.locator('#tab').evaluate((tab) => tab.removeAttribute('hidden'));

  await expect.poll(() => storesOnMap(page)).toBe(3);
  expect(await page.locator('canvas').boundingBox()).toEqual(await page.locator('dealer-locator').boundingBox());
  for (const marker of await page.locator('.pin, .cluster').all()) expect(await isInFreeView(page, marker)).toBe(true);
});

test('with the keyboard alone, the count is announced and a pin leads to details that take the focus', async () => {
  const page = await embed('country="DE"', { map });
  const tabTo = async (element) => {
    await element.waitFor();
    for (let presses = 0; presses < 40 && !(await hasFocus(element)); presses++) await page.keyboard.press('Tab');
    expect(await hasFocus(element)).toBe(true);
  };
  await tabTo(field(page, 'City'));
  await page.keyboard.type('Hamburg');
  await page.keyboard.press('Enter');
  await textOf(banner(page)).toContain('3 stores found');

  await tabTo(pin(page, 'Alster Audio'));
  await page.keyboard.press('Enter');
  await expect.poll(() => hasFocus(details(page))).toBe(true);
  await page.keyboard.press('Escape');
  expect(await hasFocus(card(page, 'Alster Audio'))).toBe(true);

  await tabTo(pin(page, '2 stores at this place'));
  await page.keyboard.press('Enter');
  await tabTo(pin(page, 'Twin South'));
  await page.keyboard.press('Enter');
  await expect.poll(() => hasFocus(page.getByRole('region', { name: 'Details of Twin South' }))).toBe(true);
});

test('a cluster opens, "search this area" lists what is in view, and list and map stay in step', async () => {
  const page = await embed('country="DE" city="Berlin"', { map });
  await expect.poll(() => storesOnMap(page)).toBe(45);
  await page.locator('.cluster').first().press('Enter');
  await button(page, 'Search this area').click();
  await textOf(banner(page)).toMatch(/^\d+ stores found in this area$/);
  const names = await listed(page);
  expect(names.length).toBeLessThan(20);
  await expect.poll(() => button(page, 'Search this area').count()).toBe(0);

  const name = names[Math.floor(names.length / 2)];
  await card(page, name).hover();
  await expect.poll(() => page.locator('.pin[data-highlighted=true]').getAttribute('title')).toBe(name);
  await pin(page, name).click();
  await page.getByRole('region', { name: `Details of ${name}` }).waitFor();
});

test('without WebGL, the map says so and the list works', async () => {
  const page = await embed('country="DE" city="Dresden"');
  await page.getByText('The map could not be shown').waitFor();
  expect(await listed(page)).toEqual(['Elbe Elektro']);
});

test("a phone's sheet follows a drag, collapses on a tap, and rises for a pin", async () => {
  const page = await embed('country="DE" city="Dresden"', { map, ...PHONE });
  const height = async () => (await page.locator('.panel').boundingBox()).height;
  const grip = button(page, 'Show or hide the search');
  await pin(page, 'Elbe Elektro').waitFor();
  const half = await height();

  const { y } = await grip.boundingBox();
  await page.mouse.move(195, y + 10);
  await page.mouse.down();
  await page.mouse.move(195, y - 90, { steps: 3 });
  expect(await height()).toBeCloseTo(half + 100, -1);
  await page.mouse.up();
  await expect.poll(height).toBeGreaterThan(half + 200);

  await grip.tap();
  await expect.poll(height).toBe(64);
  await pin(page, 'Elbe Elektro').tap();
  await expect.poll(height).toBe(half);
  await expect.poll(() => isInFreeView(page, pin(page, 'Elbe Elektro'))).toBe(true);
});
