import { expect, test } from 'vitest';
import { button, dialog, expectAccessible, heading, openPortal, PHONE, settled } from './support/portal.ts';

/** A text that was not found shows as its key, such as `status.ACTIVE`. */
const RAW_KEY = /^(nav|error|fault|empty|status)\.\w+$/m;

test.each([
  ['staff', 'a desktop', 'SYSADMIN', {}],
  ['a partner', 'a desktop', 'RETAIL_ADMIN', {}],
  ['a partner', 'a phone', 'SOLARADMIN', PHONE],
])(
  'axe finds nothing on any page in the menu of %s on %s',
  { timeout: 300_000 },
  async (_who, _where, role, device) => {
    const page = await openPortal(role, '/', device);
    const entries = page.getByRole('navigation', { name: 'Main menu' }).getByRole('link');
    async function showMenu() {
      if (device === PHONE) await button(page, 'Open the menu').click();
      await entries.first().waitFor();
    }

    await showMenu();
    await expectAccessible(page, 'the menu');
    const paths = await entries.evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    expect(paths).toContain('/portal/users');

    for (const path of paths) {
      const entry = entries.and(page.locator(`[href="${path}"]`));
      await entry.click();
      await page.waitForURL((url) => url.pathname === path);
      if (device === PHONE) await entry.waitFor({ state: 'detached' });
      await expectAccessible(page, path);
      expect.soft(await page.locator('main').innerText(), path).not.toMatch(RAW_KEY);
      expect
        .soft(await page.getByText(/^(Something went wrong|This could not be loaded|Page not found)$/).count(), path)
        .toBe(0);
      expect
        .soft(await page.evaluate('document.documentElement.scrollWidth'), `the width of ${path}`)
        .toBe(page.viewportSize().width);
      await showMenu();
    }
  },
);

test('axe finds nothing on the public pages', async () => {
  const page = await openPortal(null, '/login');
  await button(page, 'Sign in').click();
  await expectAccessible(page, 'sign-in, with faults');
  await page.getByText('Forgot password?').click();
  await heading(page, 'Forgot password?').waitFor();
  await expectAccessible(page, 'recovery');
});

test("axe finds nothing in the account's menu, pages and dialogs", async () => {
  const page = await openPortal('RETAIL_SALE', '/terms');
  await expectAccessible(page, 'terms');
  for (const item of ['About this portal', 'Profile']) {
    await page.getByTitle('Your account').click();
    await expectAccessible(page, 'the account menu');
    await page.getByRole('menuitem', { name: item }).click();
    await heading(page, item).waitFor();
    await expectAccessible(page, item);
  }
  await page.getByRole('tab', { name: 'Security' }).click();
  await settled(page);
  for (const name of ['Change address', 'Change password', 'Set up']) {
    await button(page, name).click();
    await dialog(page).waitFor();
    await expectAccessible(page, name);
    await page.keyboard.press('Escape');
    await button(page, name).and(page.locator(':focus')).waitFor();
  }
});
