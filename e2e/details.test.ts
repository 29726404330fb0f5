import { expect, test } from 'vitest';
import { button, card, details, textOf } from './support/locator.ts';
import { HOSTILE_NAME } from './support/stores.ts';
import { DEMO, embed, HUB, PHONE, thirdParties, visit } from './support/visit.ts';

test('one card is expanded at a time, and a second click collapses it', async () => {
  const page = await embed('country="DE" city="Berlin"');
  await card(page, 'Berlin Store 1').click();
  await card(page, 'Berlin Store 2').click();
  await textOf(page.locator('.card').getByRole('button', { expanded: true })).toBe('Berlin Store 2');
  await card(page, 'Berlin Store 2').click();
  await expect.poll(() => details(page).count()).toBe(0);
});

test('details give the ways to reach a store, and only the days on which it opens', async () => {
  const page = await embed('country="DE" city="Dresden"');
  await card(page, 'Elbe Elektro').click();
  await details(page).waitFor();
  expect(
    await details(page)
      .getByRole('link')
      .evaluateAll((links) => links.map((link) => link.href)),
  ).toEqual([
    'https://www.google.com/maps/dir/?api=1&destination=Altmarkt+7%2C+01067+Dresden%2C+DE',
    'tel:+493511234567',
    'mailto:shop@elbe.example',
    'https://elbe.example/shop',
  ]);
  await textOf(page.locator('.hours dt')).toBe('Monday Tuesday Wednesday Thursday Friday');
  await textOf(page.locator('.hours')).toMatch(/Monday 0?9:00 – 12:00 14:00 – 18:00/);
});

test("a photo on a third party's server loads only when asked for", async () => {
  const page = await embed('country="DE" city="Dresden"');
  await card(page, 'Elbe Elektro').click();
  await button(page, 'Load the photo from photos.example').waitFor();
  expect(thirdParties(page, HUB)).toEqual([]);
  await button(page, 'Load the photo from photos.example').click();
  await expect.poll(() => thirdParties(page, HUB)).toEqual(['https://photos.example']);
});

test.each([
  ['2026-03-03T01:00-05:00', /Open · closes 0?2:00/],
  ['2026-03-03T02:00-05:00', /Closed · opens Mon,? 18:00/],
])('a New York store open Monday 18:00–02:00, seen from Berlin at %s', async (time, status) => {
  const page = await embed('country="US" zipcode="10007"', {
    prepare: (page) => page.clock.setFixedTime(new Date(time)),
  });
  await textOf(page.locator('.card')).toMatch(status);
});

test('a hostile name stays text, and a javascript: homepage is no link', async () => {
  const page = await embed('country="DE" city="Köln"', {
    map: true,
    // The import drops such a homepage; the widget must not depend on that.
    prepare: (page) =>
      page.route(/consumer\/trader\?/, async (route) => {
        const response = await route.fetch();
        const json = await response.json();
        json.list[0].homepage = 'javascript:alert(1)';
        await route.fulfill({ response, json });
      }),
  });
  await card(page, HOSTILE_NAME).click();
  await textOf(page.locator('.callout')).toContain(HOSTILE_NAME);
  await textOf(details(page).getByRole('link')).toBe('Directions');
  expect(await page.locator('img').count()).toBe(0);
});

test('a US installer hands the address and its number to the savings calculator', async () => {
  const page = await visit(`${DEMO}/solvane?dl_country=US&dl_zipcode=10007`);
  await page.locator('.card h3 button').first().click();
  await page.getByLabel('Your address').fill('5 Elm St & Main');
  const [calculator] = await Promise.all([page.context().waitForEvent('page'), button(page, 'Go').click()]);
  await calculator.waitForURL(/calculator/);
  expect(Object.fromEntries(new URL(calculator.url()).searchParams)).toEqual({
    erpnumber: expect.stringMatching(/US/i),
    address: '5 Elm St & Main',
  });
});

test.each([
  ['a desktop', {}, 2],
  ['a phone', PHONE, 1],
])('the carousel on %s shows rated devices and slides on', async (_, device, perView) => {
  const page = await embed('country="DE" city="Berlin"', { server: DEMO, ...device });
  await page
    .locator('.card', { hasText: /[3-9] products to try/ })
    .getByRole('button')
    .first()
    .click();
  await page
    .getByRole('img', { name: /^\d\.\d of 5 stars/ })
    .first()
    .waitFor();
  const track = page.locator('.carousel ul');
  expect(await track.evaluate((list) => Math.round(list.clientWidth / list.firstElementChild.clientWidth))).toBe(
    perView,
  );
  await button(page, 'Next products').click();
  await expect.poll(() => track.evaluate((list) => list.scrollLeft)).toBeGreaterThan(100);
});
