import { expect, test } from 'vitest';
import { button, DESKTOP, dialog, expectAccessible, heading, openPortal, PHONE, settled } from './support/portal.ts';

/** A text that was not found shows as its key, such as `status.ACTIVE`. */
const RAW_KEY = /^(nav|error|fault|empty|status)\.\w+$/m;
const FAILURE = /^(Something went wrong|This could not be loaded|Page not found)$/m;

/** Between them, they see every menu entry. */
const ROLES = ['SYSADMIN', 'RETAIL_ADMIN', 'SOLARADMIN', 'SOLARDIST', 'CUSTOMER'];

async function resize(page, { viewport }) {
  await page.setViewportSize(viewport);
  await page.evaluate('new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))');
}

/** The shell is the same around every page, so only `main` is checked. */
async function checkContent(page, state) {
  await expectAccessible(page, state, 'main');
  const [text, width] = await page.evaluate(
    "[document.querySelector('main').innerText, document.documentElement.scrollWidth]",
  );
  expect.soft(text, state).not.toMatch(RAW_KEY);
  expect.soft(text, state).not.toMatch(FAILURE);
  expect.soft(width, `the width of ${state}`).toBe(page.viewportSize().width);
}

test('axe finds nothing on any page in the menu, on a desktop or a phone', { timeout: 600_000 }, async () => {
  const seen = new Set();
  for (const role of ROLES) {
    const page = await openPortal(role, '/about');
    const entries = page.locator('.sidebar nav a');
    await entries.first().waitFor();
    const paths = await entries.evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    for (const path of paths.filter((own) => !seen.has(own))) {
      seen.add(path);
      // The router follows the history, which spares a reload. Rows are alike, so a short list will do.
      await page.evaluate((url) => history.pushState(null, '', url), `${path}?limit=10`);
      await entries.and(page.locator(`[href="${path}"][data-open]`)).waitFor();
      await checkContent(page, `${path} on a desktop`);
      await resize(page, PHONE);
      await checkContent(page, `${path} on a phone`);
      await resize(page, DESKTOP);
    }
    await page.close();
  }
  expect([...seen]).toEqual(expect.arrayContaining(['/portal/users', '/portal/approvals']));
});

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

  await resize(page, PHONE);
  await expectAccessible(page, 'the shell on a phone');
  await button(page, 'Open the menu').click();
  await page.getByRole('navigation', { name: 'Main menu' }).waitFor();
  await expectAccessible(page, 'the menu on a phone');
});
