import { expect, test } from 'vitest';
import { banner, button, card, details, field, hasFocus, listed, searchFor, textOf } from './support/locator.ts';
import { DEMO, embed } from './support/visit.ts';

test('a widget on another origin finds an imported store by its postcode, leading zero and all', async () => {
  const page = await embed('country="DE"');
  await searchFor(page, '01067', 'Postcode');
  await textOf(banner(page)).toContain('1 store found');
  await textOf(page.locator('.card')).toMatch(/Elbe Elektro 0\.\d\d km Altmarkt 7, 01067 Dresden/);
});

test('the form needs a place, and a postcode of the chosen country', async () => {
  const page = await embed('country="DE"');
  await button(page, 'Search').click();
  await page.getByText('Enter a city or a postcode.').waitFor();
  expect(await hasFocus(field(page, 'City'))).toBe(true);

  await searchFor(page, '1234', 'Postcode');
  await page.getByText('Not a postcode of this country.').waitFor();
  expect(page.requested.filter((url) => url.includes('calculate-coordinates'))).toEqual([]);
});

test('a well-formed postcode that does not exist is not found, and lists no dealers', async () => {
  const page = await embed('country="DE" city="Berlin"');
  await textOf(banner(page)).toContain('45 stores found');
  await searchFor(page, '99998', 'Postcode');
  await textOf(page.getByRole('alert')).toContain('This place was not found');
  expect(await listed(page)).toEqual([]);
});

test('Portland without a state is a choice, and with a state is not', async () => {
  const page = await embed('country="US"');
  await searchFor(page, 'Portland');
  const choices = page.getByRole('list', { name: 'Which place do you mean?' });
  await textOf(choices).toMatch(/Portland, Oregon.*Portland, Maine/);
  await button(choices, 'Portland, Maine').click();
  await textOf(page.locator('.card')).toMatch(/Casco Bay Solar 0\.\d\d mi/);

  await field(page, 'State').selectOption('Oregon');
  await button(page, 'Search').click();
  await textOf(banner(page)).toContain('No stores found');
});

test('with nothing in the radius, the nearest dealer is offered', async () => {
  const page = await embed('country="DE" city="München"');
  await textOf(banner(page)).toContain('No stores found');
  await textOf(page.locator('.results')).toMatch(/The nearest store.*Hallertau Hifi 63\.0\d km/);
  await card(page, 'Hallertau Hifi').click();
  await details(page).waitFor();
});

test("a rough pin's distance is marked as such, and is never given as none", async () => {
  const page = await embed('country="US" city="Denver"');
  await textOf(page.locator('.distance')).toBe('nearby');
  await searchFor(page, '80210', 'Postcode');
  await textOf(page.locator('.distance')).toMatch(/^about [1-9]\.\d\d mi$/);
});

test('a new search from page 3 shows page 1', async () => {
  const page = await embed('country="DE" city="Berlin"');
  await button(page, 'Next page').click();
  await card(page, 'Berlin Store 21').waitFor();
  await button(page, 'Next page').click();
  await expect.poll(() => listed(page)).toEqual([41, 42, 43, 44, 45].map((number) => `Berlin Store ${number}`));

  await searchFor(page, '10115', 'Postcode');
  await textOf(page.locator('.pager')).toBe('Page 1 of 3');
  await expect.poll(() => listed(page)).toHaveLength(20);
});

test.each(['calculate-coordinates', 'consumer/trader?'])(
  'a first search that is slow at %s never replaces the second',
  async (step) => {
    const page = await embed('country="DE"');
    await field(page, 'City').waitFor();
    // The answer has arrived in full, so cancelling the request alone would not keep it away.
    await page.evaluate((step) => {
      const realFetch = fetch;
      window.fetch = async (url, init) => {
        if (!`${url}`.includes(step) || window.release) return realFetch(url, init);
        const answer = await (await realFetch(url, init)).text();
        await new Promise((resolve) => Object.assign(window, { release: resolve }));
        return new Response(answer);
      };
    }, step);
    await searchFor(page, 'Berlin');
    await page.waitForFunction(() => window.release);
    await searchFor(page, 'Dresden');
    await card(page, 'Elbe Elektro').waitFor();

    await page.evaluate(() => window.release());
    await page.waitForTimeout(500);
    expect(await listed(page)).toEqual(['Elbe Elektro']);
  },
);

test('a denied location gives a message and the address tab, without a spinner', async () => {
  const page = await embed('country="DE"', { permissions: [] });
  await page.getByRole('tab', { name: 'My location' }).click();
  await textOf(page.getByRole('alert')).toContain('Access to your location was denied');
  await textOf(page.getByRole('tab', { selected: true })).toBe('By address');
  expect(await page.locator('.panel .spinner').count()).toBe(0);
});

test("the visitor's location is searched, and stays out of the page's address", async () => {
  const page = await embed('deep-links', {
    permissions: ['geolocation'],
    geolocation: { latitude: 51.05, longitude: 13.74 },
  });
  await page.getByRole('tab', { name: 'My location' }).click();
  await textOf(banner(page)).toBe('1 store found near you');
  expect(new URL(page.url()).search).toBe('');
});

test('a suggestion can be chosen with the arrow keys', async () => {
  const page = await embed('country="DE"');
  await field(page, 'City').fill('Dresd');
  await page
    .getByRole('option', { name: /^Dresden/ })
    .first()
    .waitFor();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await card(page, 'Elbe Elektro').waitFor();
  expect(await field(page, 'City').inputValue()).toBe('Dresden');
});

test('a town typed after a postcode search replaces that postcode', async () => {
  const page = await embed('country="DE" zipcode="10115"');
  await textOf(banner(page)).toContain('stores found');
  await searchFor(page, 'Dresden');
  await expect.poll(() => listed(page)).toEqual(['Elbe Elektro']);
});

test('radius and units search again, and reset returns to the start', async () => {
  const page = await embed('country="DE" city="Berlin"');
  await textOf(banner(page)).toContain('45 stores');
  await button(page, 'mi').click();
  await textOf(field(page, 'Radius').locator(':checked')).toBe('10 mi');
  await textOf(page.locator('.distance').first()).toBe('0.11 mi');
  await button(page, 'km').click();
  await field(page, 'Radius').selectOption('5 km');
  await textOf(banner(page)).toContain('15 stores');

  await button(page, 'Reset').click();
  await expect.poll(() => listed(page)).toEqual([]);
  expect([await field(page, 'City').inputValue(), await field(page, 'Radius').inputValue()]).toEqual(['', '20']);
});

test('a failed search says so, and the next one works', async () => {
  const page = await embed('country="DE"');
  await page.route(/consumer\/trader\?/, (route) => route.abort(), { times: 1 });
  await searchFor(page, 'Dresden');
  await textOf(page.getByRole('alert')).toContain('The search failed');
  await button(page, 'Search').click();
  await card(page, 'Elbe Elektro').waitFor();
  await textOf(page.getByRole('alert')).toBe('');
});

test('words alone search the whole country', async () => {
  const page = await embed('country="DE"');
  await button(page, 'Filters').click();
  await page.getByLabel('Name, street or keyword').fill('alster');
  await page.keyboard.press('Enter');
  await expect.poll(() => listed(page)).toEqual(['Alster Audio']);
});

test('the filters dialog counts ahead, and narrows the list', async () => {
  const page = await embed('country="DE" city="Berlin"', { server: DEMO });
  await button(page, 'Filters').click();
  await button(page.getByRole('dialog'), 'Gold').click();
  const { total } = await (await fetch(`${DEMO}/v1/consumer/trader?lat=52.5244&lng=13.4105&tier=RCSP_GOLD`)).json();
  await button(page, new RegExp(`^Show ${total} store`)).click();
  await expect.poll(() => page.locator('.card .tier').allInnerTexts()).toEqual(Array(total).fill('Gold'));
  expect(await listed(page)).toHaveLength(total);
});

test('the class-of-goods picker descends, goes back, and searches a whole class or one product', async () => {
  const classes = (await (await fetch(`${DEMO}/v1/consumer/product/classofgoods`)).json()).list;
  const leaf = classes.find(({ level }) => level === 2);
  const top = classes.find(({ id }) => id === leaf.parentID);
  const page = await embed('country="DE" city="Berlin"', { server: DEMO });
  const searches = () => page.requested.findLast((url) => url.includes('/trader?'));

  await button(page, 'Products').click();
  await button(page, top.name).click();
  await button(page, leaf.name).click();
  await textOf(page.getByRole('navigation')).toBe(`All products ${top.name} ${leaf.name}`);
  await button(page, top.name).click();
  await page.getByLabel(`Select all in ${top.name}`).check();
  await button(page, 'Apply').click();
  await expect.poll(searches).toContain(`classOfGoodsID=${top.id}`);

  await button(page, top.name).click();
  await page.getByLabel('Name, EAN or article number').fill('Crema Barista');
  await expect.poll(() => page.locator('.products li').count()).toBe(1);
  await page.getByRole('checkbox', { name: 'Crema Barista' }).check();
  await page.getByLabel('Ready to try in the store').check();
  await button(page, 'Apply').click();
  await expect.poll(searches).toMatch(/^(?=.*productID=\d)(?=.*demoReady=true)(?!.*classOfGoodsID)/);
  await page.locator('[data-busy=false] .card h3 button').first().click();
  await textOf(page.locator('.carousel')).toContain('Crema Barista');
});

test('a product search is asked of the server again only after five minutes', async () => {
  const page = await embed('country="DE"', { server: DEMO, prepare: (page) => page.clock.install() });
  async function requestsAfterLooking() {
    await button(page, 'Products').click();
    await page.locator('.products li').first().waitFor();
    await button(page, 'Close').click();
    return page.requested.filter((url) => url.includes('/v2/consumer/product')).length;
  }
  expect(await requestsAfterLooking()).toBe(1);
  expect(await requestsAfterLooking()).toBe(1);
  await page.clock.fastForward('05:00');
  expect(await requestsAfterLooking()).toBe(2);
});
