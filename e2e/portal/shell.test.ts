import { expect, test } from 'vitest';
import { ACCOUNTS, accountOf, apiAs, newUser, SERVER } from './support/demo.ts';
import {
  button,
  DESKTOP,
  dialog,
  expectAccessible,
  field,
  heading,
  link,
  openPortal,
  PHONE,
  rowAction,
  rows,
  settled,
  textOf,
  toast,
} from './support/portal.ts';

const menu = (page) => page.getByRole('navigation', { name: 'Main menu' });

test('each kind of user has a start page that names them and leads somewhere', async () => {
  const page = await openPortal(null, '/login');
  await heading(page, 'Sign in').waitFor();
  for (const { role } of ACCOUNTS) {
    await page.request.post(`${SERVER}/v1/auth/login`, { data: accountOf(role) });
    await page.goto(`${SERVER}/portal/`);
    await heading(page, /^Welcome, Demo /).waitFor();
    await settled(page);
    expect(await page.locator('.shortcuts a').count(), role).toBeGreaterThanOrEqual(2);
    expect(await page.getByText('This could not be loaded').count(), role).toBe(0);
  }
});

test("the dashboard's recent registrations can be paged through", async () => {
  const page = await openPortal('SOLARADMIN');
  const card = page.locator('section', { has: heading(page, 'Recent registrations') });
  const { list } = await apiAs('SOLARADMIN').get('/v1/solar/projects?sortOrder=UPDATED_DESC&offset=7&limit=1');
  await button(card, 'Next page').click();
  await textOf(card).toContain(`#${list[0].id} `);
});

test('a long menu scrolls to the page that a link has opened', async () => {
  const page = await openPortal('SYSADMIN', '/translations');
  const [entry, frame] = [link(menu(page), 'Translations'), await menu(page).boundingBox()];
  await expect.poll(async () => (await entry.boundingBox()).y).toBeLessThan(frame.y + frame.height);
});

test('the menu and the pages follow the permissions', async () => {
  const page = await openPortal('CUSTOMER', '/users');
  await heading(page, 'You have no access to this page').waitFor();
  await textOf(menu(page)).toMatch(
    /^Dashboard My data Retail Product registrations \d* ?News and help [\w ]+ tickets$/,
  );
  await expectAccessible(page, 'no access');

  await page.goto(`${SERVER}/portal/no/such/page`);
  await expect.poll(() => page.title()).toBe('Page not found · Kelmora Home');
  await textOf(page.getByRole('contentinfo')).toMatch(
    /^Imprint Data protection Terms © \d{4} Kelmora Home · Version \d/,
  );
});

test('the brand switch changes the rows and the colours, and outlasts a reload', async () => {
  const page = await openPortal('SYSADMIN', '/users?q=demo.example');
  const colour = () => button(page, 'Invite user').evaluate((node) => getComputedStyle(node).backgroundColor);
  await rows(page, 'retailer@').waitFor();
  const before = await colour();

  await page.getByTitle('Switch brand').click();
  await page.getByRole('menuitem', { name: /Solvane/ }).click();
  await expect.poll(() => page.title()).toMatch(/^Users · Solvane/);
  await page.reload();
  await page.getByRole('searchbox').fill('demo.example');
  await rows(page, 'installer@').waitFor();
  expect(await rows(page, 'retailer@').count()).toBe(0);
  expect(await colour()).not.toBe(before);
  await expectAccessible(page, 'in the other brand');
});

test.each([
  ['#ffffff', '#ffff00'],
  ['#777777', '#00ffff'],
])('the brand colours %s and %s leave everything readable', async (primaryColor, secondaryColor) => {
  const page = await openPortal(null, '/login', {
    prepare: (page) =>
      page.route(/consumer\/locator/, async (route) => {
        const json = await (await route.fetch()).json();
        await route.fulfill({ json: { ...json, brand: { ...json.brand, primaryColor, secondaryColor } } });
      }),
  });
  await expectAccessible(page, 'sign-in');
});

test('the language is saved with the user', async () => {
  const user = await newUser('SYSADMIN', { roles: ['COMGROUP'] });
  const page = await openPortal(user);
  await page.getByTitle('Your account').click();
  await page.getByRole('menuitem', { name: 'Language' }).click();
  await Promise.all([page.waitForResponse(/personal-details/), button(page, '日本語').click()]);
  await link(page, 'ダッシュボード').waitFor();

  const elsewhere = await openPortal(user);
  await heading(elsewhere, 'ようこそ、Tester Robin 様').waitFor();
  expect(await elsewhere.locator('html').getAttribute('lang')).toBe('ja');
});

test('unsaved changes are guarded against links, tabs, "back", unloading and closing a dialog', async () => {
  const page = await openPortal('RETAIL_ADMIN');
  await link(page, 'Profile').click();
  await field(page, 'First name').fill('Changed');
  const ways = [
    () => link(menu(page), 'Users').click(),
    () => page.getByRole('tab', { name: 'Security' }).click(),
    () => page.evaluate('history.back()'),
  ];
  for (const leave of ways) {
    await leave();
    await button(dialog(page, 'Discard changes?'), 'Keep editing').click();
    await page.waitForURL(/profile$/);
  }
  const unloading = page.waitForEvent('dialog');
  await page.evaluate('setTimeout(() => location.reload())');
  await (await unloading).dismiss();
  expect(await field(page, 'First name').inputValue()).toBe('Changed');

  await link(menu(page), 'Users').click();
  await button(page, 'Discard').click();
  await button(page, 'Invite user').click();
  await field(page, 'Last name').fill('Half');
  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').waitFor();
  await page.keyboard.press('Escape');
  await expect.poll(() => page.getByRole('dialog').count()).toBe(1);
  await button(page, 'Cancel').click();
  await button(page, 'Discard').click();
  await expect.poll(() => page.getByRole('dialog').count()).toBe(0);
});

test('after the session has ended, signing in again saves what was typed', async () => {
  const user = await newUser('SYSADMIN', { roles: ['COMGROUP'] });
  const page = await openPortal(user, '/profile');
  await field(page, 'First name').fill('Patient');
  await page.request.post(`${SERVER}/v1/auth/logout`);
  await button(page, 'Save').click();
  await field(dialog(page, 'Please sign in again'), 'Password').fill(user.password);
  await button(page, 'Sign in').click();
  await toast(page, 'Saved').waitFor();
  expect((await apiAs(user).get('/v1/auth/session')).user.firstname).toBe('Patient');
});

test('a token that has run out is replaced without a word, once for all requests', async () => {
  const page = await openPortal('RETAIL_ADMIN', '/about');
  await settled(page);
  let stale: string | undefined;
  let refreshes = 0;
  await page.route(/\/v1\//, (route) => {
    const { authorization } = route.request().headers();
    stale ??= authorization;
    if (route.request().url().endsWith('/refresh')) refreshes++;
    if (!authorization || authorization !== stale) return route.continue();
    // A token made within the same second is the same text, so the old one is refused only until the refresh.
    if (refreshes > 0) return route.continue();
    return route.fulfill({ status: 401, contentType: 'application/problem+json', body: '{"code":"unauthenticated"}' });
  });
  await link(menu(page), 'Users').click();
  await rows(page, 'seller@').waitFor();
  expect(refreshes).toBe(1);
});

test('tabs that open together all stay signed in, and sign out together', async () => {
  const page = await openPortal('RETAIL_BUYING', '/about');
  await heading(page, 'About this portal').waitFor();
  const tabs = [await page.context().newPage(), await page.context().newPage()];
  await Promise.all(tabs.map((tab) => tab.goto(`${SERVER}/portal/about`)));
  for (const tab of tabs) await heading(tab, 'About this portal').waitFor();

  await page.getByTitle('Your account').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  for (const tab of [page, ...tabs]) await heading(tab, 'Sign in').waitFor();
});

test('a lost connection is shown, and the list loads when it is back', async () => {
  const page = await openPortal('RETAIL_ADMIN', '/users');
  await rows(page, 'seller@').waitFor();
  await page.context().setOffline(true);
  await page.getByRole('searchbox').fill('buyer');
  await page.getByText('No connection to the server').waitFor();
  await button(page, 'Try again').waitFor();
  await expectAccessible(page, 'offline');

  await page.context().setOffline(false);
  await toast(page, 'The connection is back').waitFor();
  await textOf(rows(page)).toMatch(/^DB Demo Buyer/);
});

test('a database outage is told at the first refusal, and the pages load when it is over', async () => {
  const page = await openPortal('RMANUFCT', '/about', {
    expectedErrors: /status of 503/,
    prepare: (page) => page.clock.install(),
  });
  await settled(page);
  await link(menu(page), 'Users').click();
  await rows(page).first().waitFor();
  const refused: string[] = [];
  let isDown = true;
  await page.route(/\/v1\/|health-check/, (route) => {
    const url = route.request().url();
    // The browser's cache answers some requests, which is no sign of life.
    if (url.includes('cached')) return route.fulfill({ json: { list: [], total: 0 } });
    if (!isDown) return route.continue();
    refused.push(url);
    const body = '{"code":"database_unavailable"}';
    return route.fulfill({ status: 503, contentType: 'application/problem+json', body });
  });
  await page.getByRole('searchbox').fill('buyer');
  await page.getByText('The service is briefly unavailable').waitFor();
  expect(refused.filter((url) => url.includes('q=buyer'))).toHaveLength(1);
  await page.getByRole('searchbox').fill('cached');
  await page.getByText('Nothing matches').waitFor();
  expect(await page.locator('.connection-notice').count()).toBe(1);

  await link(menu(page), 'Products').click();
  async function triesForTexts() {
    await page.clock.fastForward(3000);
    return refused.filter((url) => url.includes('portal-catalog')).length;
  }
  // i18next by itself stops after six.
  await expect.poll(triesForTexts).toBeGreaterThan(6);
  isDown = false;
  await toast(page, 'The connection is back').waitFor();
  await heading(page, 'Products').waitFor();
  await rows(page).first().waitFor();
});

test.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('on a %s, the first toast shows without a connection, and covers no button of the header', async (_, device) => {
  const page = await openPortal('RETAIL_ADMIN', '/users?q=seller@', device);
  await rows(page, 'seller@').waitFor();
  await page.context().setOffline(true);
  await rowAction(rows(page, 'seller@'), 'Sign out');
  const shown = page.locator('.mantine-Notification-root');
  await shown.waitFor();
  await settled(page);
  const [box, header, notice] = await Promise.all(
    [shown, page.locator('.page-header'), page.locator('.connection-notice')].map((part) => part.boundingBox()),
  );
  expect(box.y).toBeGreaterThan(header.y + header.height);
  expect(box.y + box.height).toBeLessThan(notice.y);
});

test('a request is given up after a minute, which is not taken for a lost connection', async () => {
  const page = await openPortal('RETAIL_ADMIN', '/users', { prepare: (page) => page.clock.install() });
  await rows(page, 'seller@').waitFor();
  await page.route(/v1\/users\?/, () => {});
  await Promise.all([page.waitForRequest(/q=buyer/), page.getByRole('searchbox').fill('buyer')]);
  await page.clock.fastForward('01:00');
  await page.getByText('The server did not answer within a minute').waitFor();
  expect(await page.locator('.connection-notice').count()).toBe(0);

  await page.unroute(/v1\/users\?/);
  await button(page, 'Try again').click();
  await textOf(rows(page)).toMatch(/^DB Demo Buyer/);
});

test("a new build is offered, and again when a page's code is gone", async () => {
  const page = await openPortal('RETAIL_ADMIN', '/about', { expectedErrors: /dynamically imported module/ });
  await settled(page);
  await page.route(`${SERVER}/portal/`, (route) =>
    route.fulfill({ body: '<script type="module" src="/portal/assets/new.js"></script>' }),
  );
  // The listener comes with a chunk that loads after the page.
  await page.locator('.mantine-Notifications-root').first().waitFor({ state: 'attached' });
  await page.evaluate("dispatchEvent(new Event('focus'))");
  await button(dialog(page, 'Update app?'), 'Later').click();

  await page.route(/UsersPage-.*\.js/, (route) => route.fulfill({ status: 404 }));
  await link(menu(page), 'Users').dispatchEvent('click');
  await heading(page, 'Something went wrong').waitFor();
  await page.unroute(/UsersPage-.*\.js/);
  await button(dialog(page, 'Update app?'), 'Update').click();
  await heading(page, 'Users').waitFor();
});
