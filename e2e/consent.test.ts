import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { expectAccessible } from './support/axe.ts';
import { startDealerhub } from './support/dealerhub.ts';
import { button, card, fillContactForm, LAND, pin, searchFor, shareOfMap, textOf } from './support/locator.ts';
import { STREETS_COLOUR } from './support/outside.ts';
import { STORES_CSV } from './support/stores.ts';
import { embed, HUB, OUTSIDE, thirdParties, visit } from './support/visit.ts';

const IN_DRESDEN = 'country="DE" city="Dresden"';
const setConsent = (page, consent) =>
  page.locator('dealer-locator').evaluate((element, consent) => element.setConsent(consent), consent);

test('embedded, a button names the street service, brings streets under the same pins, and takes them away', async () => {
  const page = await embed(IN_DRESDEN, { map: true });
  const place = await pin(page, 'Elbe Elektro').boundingBox();
  expect(await button(page, 'Accept all').count()).toBe(0);
  expect(thirdParties(page, HUB)).toEqual([]);

  await button(page, `Show streets Contacts ${new URL(OUTSIDE).host}`).click();
  await expect.poll(() => shareOfMap(page, STREETS_COLOUR)).toBeGreaterThan(0.8);
  expect((await pin(page, 'Elbe Elektro').boundingBox()).x).toBeCloseTo(place.x, 0);

  await button(page, 'Hide streets').click();
  await expect.poll(() => shareOfMap(page, LAND)).toBeGreaterThan(0.2);
  await pin(page, 'Elbe Elektro').waitFor();
  expect(await page.locator('canvas').count()).toBe(1);
});

test('if the streets fail, the overview stays', async () => {
  const page = await embed(IN_DRESDEN, {
    map: true,
    prepare: (page) => page.route(/style\.json/, (route) => route.abort()),
  });
  await button(page, /^Show streets/).click();
  await page.getByText('The streets could not be loaded').waitFor();
  await expect.poll(() => shareOfMap(page, LAND)).toBeGreaterThan(0.2);
});

test('the hosted page asks only about configured services, and remembers a refusal', async () => {
  const page = await visit(HUB);
  await button(page, 'Choose').click();
  await textOf(page.getByRole('dialog').locator('b')).toBe(
    'Functional (always on) Street map Pictures from other sites',
  );
  await button(page, 'Close').click();
  await button(page, 'Refuse all').click();
  await page.reload();
  await button(page, 'Cookie settings').click();
  expect(await page.getByLabel('Street map').isChecked()).toBe(false);
  expect(await button(page, 'Refuse all').count()).toBe(0);
});

describe('with Mapbox, reCAPTCHA and Google Analytics', () => {
  let hub: Awaited<ReturnType<typeof startDealerhub>>;
  beforeAll(async () => {
    hub = await startDealerhub([], {
      MAPBOX_TOKEN: `pk.${btoa('{"u":"test","a":"test"}')}.test`,
      MAPBOX_SCRIPT_URL: `${OUTSIDE}/mapbox-gl.js`,
      MAPBOX_STYLESHEET_URL: `${OUTSIDE}/mapbox-gl.css`,
      MAPBOX_STYLE_URL: `${OUTSIDE}/style.json`,
      RECAPTCHA_SITE_KEY: 'site-key',
      RECAPTCHA_SECRET: 'secret',
      RECAPTCHA_URL: `${OUTSIDE}/recaptcha`,
      ANALYTICS_URL: `${OUTSIDE}/gtag.js`,
    });
    await hub.run('settings', 'set', 'locator.analyticsID', 'G-TEST');
    await hub.importStores(STORES_CSV);
  });
  afterAll(() => hub?.stop());

  test('nobody is contacted before "accept all", and then Mapbox draws the map', async () => {
    const page = await visit(hub.url, { map: true });
    await searchFor(page, 'Dresden');
    await pin(page, 'Elbe Elektro').waitFor();
    expect(thirdParties(page, hub.url)).toEqual([]);

    await button(page, 'Accept all').click();
    await expect.poll(() => shareOfMap(page, STREETS_COLOUR)).toBeGreaterThan(0.8);
    await page.locator('.mapboxgl-map').getByRole('button', { name: 'Elbe Elektro' }).click();
    await button(page, 'Contact').waitFor();
    await expectAccessible(page, 'on Mapbox');
  });

  test('the form asks before it contacts reCAPTCHA', async () => {
    const page = await embed(IN_DRESDEN, { server: hub.url });
    await card(page, 'Elbe Elektro').click();
    await button(page, 'Contact').click();
    await fillContactForm(page, 'Hello');
    await button(page, 'Send message').click();
    await page.getByText('Allow the spam check first').waitFor();
    expect(thirdParties(page, hub.url)).toEqual([]);
    await expectAccessible(page, 'asking about the captcha');

    await button(page, 'Allow the spam check').click();
    await button(page, 'Send message').click();
    await page.getByText('Thank you').waitFor();
  });

  test("analytics follow the host's consent, given and withdrawn", async () => {
    const page = await embed(`${IN_DRESDEN} consent="external"`, { server: hub.url });
    const events = () =>
      page.evaluate(() => window.dataLayer.filter(([kind]) => kind === 'event').map(([, name]) => name));
    await card(page, 'Elbe Elektro').waitFor();
    await setConsent(page, { analytics: true });
    await expect.poll(() => page.requested).toContain(`${OUTSIDE}/gtag.js?id=G-TEST`);
    await card(page, 'Elbe Elektro').click();
    expect(await events()).toEqual(['dealer_locator_select']);

    await setConsent(page, { analytics: false });
    await page.waitForFunction(() => window['ga-disable-G-TEST']);
    await searchFor(page, 'Hamburg');
    await card(page, 'Alster Audio').waitFor();
    expect(await events()).toEqual(['dealer_locator_select']);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
});
