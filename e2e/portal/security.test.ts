import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { apiAs, newUser, SERVER } from './support/demo.ts';
import {
  button,
  dialog,
  expectAccessible,
  field,
  heading,
  openPortal,
  PHONE,
  rowAction,
  rows,
  toast,
} from './support/portal.ts';

const newColleague = () => newUser('RETAIL_ADMIN', { roles: ['RETAIL_SALE'] });

test('a user signs other devices out, and cannot choose a common password', async () => {
  const user = await newColleague();
  const elsewhere = apiAs(user);
  await elsewhere.get('/v1/auth/session');
  const page = await openPortal(user, '/profile?tab=security');
  const others = page.getByRole('listitem').filter({ has: button(page, 'Sign out device') });
  await expect.poll(() => others.count()).toBe(2);
  await expectAccessible(page, 'sessions');

  await button(others.last(), 'Sign out device').click();
  await field(page, 'Current password').fill(user.password);
  await page.keyboard.press('Enter');
  await expect.poll(() => others.count()).toBe(1);
  await button(page, 'Sign out all others').click();
  await field(page, 'Current password').fill(user.password);
  await page.keyboard.press('Enter');
  await expect.poll(() => others.count()).toBe(0);
  await expect(elsewhere.get('/v1/auth/session')).rejects.toThrow('401');

  await button(page, 'Change password').click();
  await field(page, 'Current password').fill(user.password);
  for (const label of ['New password', 'Repeat the password']) await field(page, label).fill('Password1!');
  await page.keyboard.press('Enter');
  await dialog(page).getByText('too easy to guess').first().waitFor();
});

test('a user signs in with an authenticator app, until an administrator resets it', async () => {
  const user = await newColleague();
  const phone = await openPortal(user, '/profile?tab=security', PHONE);
  await button(phone, 'Set up').click();
  await field(phone, 'Yes, from an authenticator app').check();
  const app = new TOTP({ secret: (await dialog(phone).locator('code').innerText()).replaceAll(' ', '') });
  await expectAccessible(phone, 'authenticator');
  await field(phone, 'Current password').fill(user.password);
  await field(phone, 'Code from the app').fill(app.generate());
  await button(phone, 'Save').click();
  await phone.getByText('a code from your authenticator app').waitFor();

  const page = await openPortal(null, '/login');
  await field(page, 'E-mail').fill(user.username);
  await field(page, 'Password').fill(user.password);
  await button(page, 'Sign in').click();
  await page.getByText('that your authenticator app shows').waitFor();
  // The present code may be the one that was spent on setting up.
  await field(page, 'Verification code').fill(app.generate({ timestamp: Date.now() + 30_000 }));
  await button(page, 'Sign in').click();
  await heading(page, /^Welcome/).waitFor();

  const admin = await openPortal('RETAIL_ADMIN', `/users?q=${user.username}`);
  await rowAction(rows(admin, user.username), 'Reset two-step sign-in');
  await button(dialog(admin), 'Reset two-step sign-in').click();
  await toast(admin, 'was reset').waitFor();
  const again = apiAs(user);
  await again.get('/v1/auth/session');
  await rowAction(rows(admin, user.username), 'Sign out everywhere');
  await toast(admin, 'is signed out').waitFor();
  await expect(again.get('/v1/auth/session')).rejects.toThrow('401');
});

test('the link to sign in cannot lead out of the portal', async () => {
  const { host, origin } = new URL(SERVER);
  for (const next of [`//${host}/health-check`, `/..//${host}/health-check`, '/../health-check']) {
    const page = await openPortal('RETAIL_SALE', `/login?${new URLSearchParams({ next })}`);
    await page.getByTitle('Your account').waitFor();
    expect(page.url().startsWith(`${origin}/portal/`)).toBe(true);
  }
});
