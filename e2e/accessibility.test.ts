import { test } from 'vitest';
import { expectAccessible } from './support/axe.ts';
import { banner, button, field, fillContactForm, pin, searchFor, textOf } from './support/locator.ts';
import { DEMO, embed, PHONE, visit } from './support/visit.ts';

/** Gives a function that waits for the element that marks a state, and then checks the page. */
const checker = (page) => async (state, marker) => {
  await marker.first().waitFor();
  await expectAccessible(page, state);
};

test.each([
  ['a desktop', {}],
  ['a phone', PHONE],
])('axe finds nothing on the hosted page on %s', async (_, device) => {
  const page = await visit(DEMO, { map: true, ...device });
  const check = checker(page);
  await check('at the start, with the consent banner', page.locator('.cluster'));
  await button(page, 'Choose').click();
  await check('consent settings', page.getByRole('dialog'));
  await button(page, 'Save my choice').click();
  await field(page, 'City').fill('Berl');
  await check('suggestions', page.getByRole('listbox'));
  await searchFor(page, 'Berlin');
  await check('results', page.locator('.card'));
  await page.locator('.card', { hasText: 'to try' }).getByRole('button').first().click();
  await check('details', page.locator('.carousel li'));
});

test('axe finds nothing in the dialogs', async () => {
  const page = await visit(`${DEMO}/solvane?dl_country=US&dl_zipcode=10007`);
  const check = checker(page);
  await button(page, 'Filters').click();
  await check('filters', button(page, /^Show \d/));
  await button(page, 'Close').click();
  await button(page, 'Products').click();
  await page.locator('.classes button').first().click();
  await check('products', page.locator('.products li'));
  await page.getByLabel('Name, EAN').fill('qqqq');
  await check('no products', page.getByText('No products found'));
  await button(page, 'Close').click();

  await button(page, 'Register your store').click();
  await button(page, 'Add hours').click();
  await button(page, 'Send registration').click();
  await check('registration, with faults', page.getByText('Some fields need'));
  await button(page, 'Close').click();
  await check('asking to discard', button(page, 'Discard'));
  await button(page, 'Discard').click();

  await page.locator('.card h3 button').first().click();
  await check('details with the savings box', page.getByLabel('Your address'));
  await button(page, 'Contact').click();
  await fillContactForm(page, 'Hello');
  await check('contact form', button(page, 'Send message'));
  await button(page, 'Send message').click();
  await check('thanks', page.getByText('Thank you'));
});

test('axe finds nothing while loading, and when things go wrong', async () => {
  const page = await embed('country="US"', {
    prepare: (page) => page.route(/consumer\/locator/, (route) => route.abort(), { times: 1 }),
  });
  const check = checker(page);
  await check('failed to start', button(page, 'Try again'));
  await button(page, 'Try again').click();
  await button(page, 'Search').click();
  await check('a fault in the form, and no map', page.getByText('The map could not be shown'));
  await searchFor(page, 'Portland');
  await check('a choice of places', page.locator('.choices'));
  await button(page, 'Portland, Oregon').click();
  await check('only a nearest store', page.getByText('The nearest store'));
  await searchFor(page, 'Qqqqqq');
  await check('not found', page.getByText('This place was not found'));

  await page.route(/consumer\/trader\?/, () => {});
  await searchFor(page, 'Boston');
  await check('searching', page.locator('.skeleton'));
  await page.evaluate(() => Object.assign(navigator.geolocation, { getCurrentPosition() {} }));
  await page.getByRole('tab', { name: 'My location' }).click();
  await check('locating', page.getByText('Finding your location'));
});

test('axe finds nothing on a moved map with an open stack, or under a collapsed sheet', async () => {
  const page = await embed('country="DE" city="Hamburg"', { map: true, ...PHONE });
  const check = checker(page);
  await textOf(banner(page)).toContain('3 stores');
  await button(page, 'Show or hide the search').click();
  await button(page, 'Zoom in').click();
  await pin(page, '2 stores at this place').click();
  await check('open stack', button(page, 'Search this area'));
});
