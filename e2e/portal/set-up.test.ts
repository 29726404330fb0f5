import { onTestFinished, test } from 'vitest';
import { startDealerhub } from '../support/dealerhub.ts';
import { serve } from '../support/http.ts';
import { newUser } from './support/demo.ts';
import { button, choose, dialog, field, heading, link, openPortal, rows, textOf, toast } from './support/portal.ts';

test("a new installation's administrator is warned of missing mail, verifies a phone, and passes reCAPTCHA", async () => {
  const messages = [];
  const outside = await serve((path, body) => {
    if (path === '/sms') messages.push(JSON.parse(body));
    if (path.endsWith('api.js'))
      return { body: 'grecaptcha = { ready: (go) => go(), execute: async (_, { action }) => action }' };
    return { body: JSON.stringify({ success: true, score: 0.9, action: new URLSearchParams(body).get('response') }) };
  });
  onTestFinished(outside.stop);
  const hub = await startDealerhub([], {
    SMS_URL: `${outside.url}/sms`,
    RECAPTCHA_URL: outside.url,
    RECAPTCHA_SITE_KEY: 'key',
    RECAPTCHA_SECRET: 'secret',
  });
  onTestFinished(hub.stop);

  const [path] = (await hub.run('create-admin', 'boss@test.example')).stdout.match(/\/portal\/\S+/);
  const page = await openPortal(null, hub.url + path);
  await field(page, 'New password').fill('Four-classes-8');
  await field(page, 'Repeat the password').fill('Four-classes-8');
  await page.keyboard.press('Enter');
  await heading(page, 'Welcome').waitFor();
  await textOf(page.getByRole('note')).toContain('Mail is not set up');

  await link(page, 'Profile').click();
  await field(page, 'First name').fill('Bo');
  await field(page, 'Last name').fill('Boss');
  await field(page, 'Phone').fill('+49 151 23456789');
  await button(page, 'Save').click();
  await toast(page, 'Saved').waitFor();
  await page.getByRole('tab', { name: 'Security' }).click();
  await button(page, 'Verify number').click();
  await dialog(page).waitFor();
  await field(page, 'Verification code').fill(messages[0].text.match(/\d{6}/)[0]);
  await button(page, 'Verify').click();
  await toast(page, 'Your number is verified').waitFor();

  await page.getByTitle('Your account').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await link(page, 'Forgot password?').click();
  await heading(page, 'Forgot password?').waitFor();
  await field(page, 'E-mail').fill('boss@test.example');
  await button(page, 'Send link').click();
  await button(dialog(page, 'Allow the spam check?'), 'Allow').click();
  await page.getByText('a link is on its way').waitFor();
});

test('the change log names who did what', async () => {
  await newUser('RETAIL_ADMIN', { roles: ['USER'], lastname: 'Logged' });
  const page = await openPortal('RMANUFCT', '/changes?entity=USER');
  await textOf(rows(page, 'Robin Logged').filter({ hasText: 'Invited' })).toContain('Demo Retailer');
  await textOf(rows(page, 'Robin Logged').filter({ hasText: 'Changed' })).toContain('Password');
});

test('the change log can be narrowed to any kind of record', async () => {
  const page = await openPortal('SOLARMANUFCT', '/changes');
  await button(page, 'Filters').click();
  await choose(dialog(page), 'Record', 'API key');
  await button(page, 'Apply').click();
  await page.waitForURL(/entity=API_KEY/);
  await rows(page, 'ERP export').waitFor();
});
