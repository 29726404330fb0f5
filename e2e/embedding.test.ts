import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import {
  banner,
  button,
  card,
  details,
  field,
  fillContactForm,
  LAND,
  listed,
  searchFor,
  shareOfMap,
  textOf,
} from './support/locator.ts';
import { DEMO, embed, HUB, visit, visitHost } from './support/visit.ts';

test('two widgets on a page are independent', async () => {
  const page = await visitHost(`<dealer-locator country="DE" city="Dresden"></dealer-locator>
    <dealer-locator country="DE" language="de"></dealer-locator><script src="${HUB}/widget.js"></script>`);
  const [first, second] = await page.locator('dealer-locator').all();
  await searchFor(second, 'Hamburg', 'Ort');
  await textOf(banner(second)).toContain('3 Standorte gefunden');
  await card(second, 'Alster Audio').click();

  await textOf(banner(first)).toContain('1 store found');
  expect(await listed(first)).toEqual(['Elbe Elektro']);
  expect(await first.locator('.details').count()).toBe(0);
});

test("the host's CSS does not change how the widget looks", async () => {
  const page = await visitHost(
    '<dealer-locator country="DE" city="Hamburg" style="position: fixed; inset: 0"></dealer-locator>',
  );
  await page.getByText('The map could not be shown').waitFor();
  const before = await page.locator('dealer-locator').screenshot();
  await page.addStyleTag({
    content: `button, ul, input { all: unset !important } html { font-size: 10px }
      * { color: red; font: italic 30px / 3 serif; letter-spacing: 4px; text-transform: uppercase; text-align: right }`,
  });
  expect((await page.locator('dealer-locator').screenshot()).equals(before)).toBe(true);
});

test('CSS variables theme it, and text on the brand colour stays readable', async () => {
  const page = await embed('style="--dealer-locator-primary: navy"');
  const colours = () =>
    button(page, 'Search').evaluate((node) => [getComputedStyle(node).backgroundColor, getComputedStyle(node).color]);
  expect(await colours()).toEqual(['rgb(0, 0, 128)', 'color(srgb-linear 1 1 1)']);
  await page
    .locator('dealer-locator')
    .evaluate((element) => element.style.setProperty('--dealer-locator-primary', 'yellow'));
  await expect.poll(colours).toEqual(['rgb(255, 255, 0)', 'color(srgb-linear 0 0 0)']);
});

test('the policy in the docs is enough for the map, pictures and the contact form', async () => {
  const [, documented] = (await readFile('docs/embedding.md', 'utf8')).match(/^Content-Security-Policy: (.*)$/m);
  const policy = `default-src 'none'; ${documented.replaceAll('https://dealerhub.example', DEMO)}`;
  expect(policy).not.toContain('unsafe');
  const page = await embed('country="DE" city="Berlin"', {
    server: DEMO,
    map: true,
    headers: { 'content-security-policy': policy },
    prepare: (page) =>
      page.addInitScript(
        `violations = []; addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective + ' ' + event.blockedURI))`,
      ),
  });
  await expect.poll(() => shareOfMap(page, LAND)).toBeGreaterThan(0.2);
  await page.locator('.card', { hasText: 'to try' }).getByRole('button').first().click();
  await page.locator('.carousel').scrollIntoViewIfNeeded();
  await expect
    .poll(() =>
      page
        .locator('.carousel img')
        .first()
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0);
  await button(page, 'Contact').click();
  await fillContactForm(page, 'Hello');
  await button(page, 'Send message').click();
  await page.getByText('Thank you').waitFor();
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test('mount() works as soon as the script has loaded, fires events, and is destroyed', async () => {
  const page = await visitHost('<div id="box"></div>');
  const events = await page.evaluate(async (server) => {
    const events = [];
    for (const name of ['search', 'select', 'directions']) {
      document.addEventListener(`dealer-locator:${name}`, ({ detail }) =>
        events.push([name, detail.total ?? detail.store?.displayname]),
      );
    }
    await new Promise((onload) =>
      document.head.append(Object.assign(document.createElement('script'), { src: `${server}/widget.js`, onload })),
    );
    const handle = DealerLocator.mount('#box', { country: 'US', radius: 5 });
    await handle.search({ country: 'DE', city: 'Dresden' });
    // A store that is not among the results.
    const { list } = await (await fetch(`${server}/v1/consumer/trader?q=Alster`)).json();
    await handle.select(list[0].orgunitID);
    Object.assign(window, { handle, events });
    return events;
  }, HUB);
  expect(events).toEqual([
    ['search', 1],
    ['select', 'Alster Audio'],
  ]);
  await page.getByRole('link', { name: 'Directions' }).click();
  expect(await page.evaluate(() => window.events.at(-1))).toEqual(['directions', 'Alster Audio']);
  await searchFor(page, 'Berlin');
  await expect
    .poll(() => page.evaluate(() => window.events.slice(3)))
    .toEqual([
      ['select', undefined],
      ['search', 15],
    ]);

  await page.evaluate(() => window.handle.destroy());
  expect(await page.locator('#box').innerHTML()).toBe('');
});

test("a deep link restores the search, its page and the store, and keeps the host's parameters", async () => {
  const page = await embed('country="US" deep-links', { search: '?campaign=spring' });
  await field(page, 'Country').selectOption('Germany');
  await field(page, 'Radius').selectOption('10 km');
  await searchFor(page, 'Berlin');
  await button(page, 'Next page').click();
  await card(page, 'Berlin Store 23').click();
  await page.waitForURL(/^(?=.*campaign=spring)(?=.*dl_store)/);

  const shared = await visit(page.url());
  await shared.getByRole('region', { name: 'Details of Berlin Store 23' }).waitFor();
  expect(await listed(shared)).toEqual(await listed(page));
  await button(shared, 'Reset').click();
  await shared.waitForURL(/\?campaign=spring$/);
});

test('a deep link to a point fires the search event', async () => {
  const page = await embed('country="DE" deep-links', {
    search: '?dl_at=51.05,13.74&dl_radius=5',
    prepare: (page) =>
      page.addInitScript("addEventListener('dealer-locator:search', ({ detail }) => { window.total = detail.total; })"),
  });
  await expect.poll(() => page.evaluate(() => window.total)).toBe(1);
});

test("without deep-links, the host's address is neither read nor written", async () => {
  const page = await embed('country="DE" city="Dresden"', { search: '?dl_city=Berlin' });
  await card(page, 'Elbe Elektro').click();
  await details(page).waitFor();
  expect(new URL(page.url()).search).toBe('?dl_city=Berlin');
});

test.each([
  ['the attribute', '<p lang="fr"><dealer-locator language="pl-PL"></dealer-locator>', 'Znajdź sprzedawcę'],
  ['the page', '<p lang="fr-CH"><dealer-locator></dealer-locator>', 'Trouver un revendeur'],
  ["the browser, if the page's is not offered", '<p lang="sv"><dealer-locator></dealer-locator>', '販売店を探す'],
])('the language comes from %s, and the country from the time zone', async (_, markup, title) => {
  const page = await visitHost(markup, { locale: 'ja-JP', timezoneId: 'America/Chicago' });
  await textOf(page.locator('h2')).toBe(title);
  expect(await page.locator('select').first().inputValue()).toBe('US');
});

test('when the server cannot be reached at the start, the visitor can try again', async () => {
  const page = await embed('country="DE" city="Dresden"', {
    prepare: (page) => page.route(/consumer\/locator/, (route) => route.abort(), { times: 1 }),
  });
  await button(page, 'Try again').click();
  await card(page, 'Elbe Elektro').waitFor();
});

test('the hosted page has its footer, and switches language for good without losing the search', async () => {
  const page = await visit(`${DEMO}/?dl_country=DE&dl_city=Berlin`);
  await textOf(page.locator('.page-foot')).toMatch(
    /Imprint Data protection Terms Partner portal Cookie settings © \d{4} Kelmora Home · Version \d/,
  );
  await field(page, 'Language').selectOption('Deutsch');
  await textOf(banner(page)).toContain('Standorte gefunden');
  await expect.poll(() => page.locator('html').getAttribute('lang')).toBe('de');
  await page.reload();
  await textOf(banner(page)).toContain('Standorte gefunden');
});
