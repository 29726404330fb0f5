import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { solvedCaptcha } from '../../api/src/testing/captcha.ts';
import { accountOf, apiAs, mailTo, uniqueEmail } from './support/demo.ts';
import {
  button,
  choose,
  dialog,
  expectAccessible,
  field,
  heading,
  link,
  openPortal,
  PHONE,
  rows,
  textOf,
} from './support/portal.ts';

/** A visitor writes to the demo retailer. */
async function enquiry(lastname: string) {
  const stranger = apiAs();
  const [{ store }] = (await apiAs('RETAIL_ADMIN').get('/v1/leads')).list;
  const email = uniqueEmail();
  const { id } = await stranger.post('/v1/trader/open/orgunit/store-locator/contact', {
    orgunitID: store.id,
    firstname: 'Robin',
    lastname,
    email,
    phone: '+49 (0)30 23125-000',
    message: 'Is the <b>kettle</b> in stock?',
    privacyAccepted: true,
    captcha: await solvedCaptcha({ get: async (path) => ({ body: await stranger.get(path) }) }),
  });
  return { id, email };
}

test('a seller finds a new lead on the dashboard of a phone, and answers it', async () => {
  const { email } = await enquiry('Caller');
  const page = await openPortal('RETAIL_SALE', '/', PHONE);
  await link(page, /Robin Caller/).waitFor();
  await expectAccessible(page, 'new leads card');
  await link(page, /Robin Caller/).click();
  await textOf(page.locator('.conversation')).toContain('Is the <b>kettle</b> in stock?');
  expect(await link(page, 'Call').getAttribute('href')).toBe('tel:+493023125000');
  expect(await link(page, 'Open in mail program').getAttribute('href')).toBe(`mailto:${email}`);

  await field(page, 'Your reply').fill('Yes, we have two.');
  await button(page, 'Send reply').click();
  expect((await mailTo(email)).text).toContain('Yes, we have two.');
  await textOf(page.locator('.page-header')).toContain('Contacted');
  await expectAccessible(page, 'answered lead');

  await link(page, 'Leads').click();
  await textOf(rows(page, 'Robin Caller')).toContain('Contacted');
  await expectAccessible(page, 'inbox');
});

test('an administrator hands a lead to a colleague, keeps a note and wins it', async () => {
  const { id } = await enquiry('Buyer');
  const page = await openPortal('RETAIL_ADMIN', `/lead/${id}`);
  await choose(page, 'Assigned to', 'Demo Seller');
  expect((await mailTo(accountOf('RETAIL_SALE').username, new RegExp(`Enquiry ${id} `))).link).toMatch(`/lead/${id}`);

  await page.getByText('Note', { exact: true }).click();
  await field(page, 'Your note').fill('Wants it in red.');
  await button(page, 'Add note').click();
  await textOf(page.locator('.conversation')).toMatch(/Internal note.*Wants it in red/);
  await choose(page, 'Status', 'Won');
  await textOf(page.locator('.page-header')).toContain('Won');
  await expectAccessible(page, 'lead with a note');

  await button(page, 'Delete note').click();
  await button(dialog(page), 'Delete').click();
  await textOf(page.locator('.conversation')).not.toContain('Wants it in red');
});

test("staff's figures and export follow the filter", async () => {
  const page = await openPortal('SOLARMANUFCT', '/leads');
  await button(page, 'Filters').click();
  await choose(dialog(page), 'Status', 'Won');
  await expectAccessible(page, 'lead filters');
  await button(page, 'Apply').click();
  const { total } = await apiAs('SOLARMANUFCT').get('/v1/leads/summary?status=WON');
  await textOf(page.locator('main')).toMatch(new RegExp(` ${total} Leads 0 New 100% Answered \\d+ \\w+ Median`));
  await expectAccessible(page, 'all leads');

  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: /CSV/ }).click();
  const lines = (await text(await (await download).createReadStream())).trim().split('\r\n');
  expect(lines).toHaveLength(total + 1);
});

test('an account manager reads a lead, but cannot answer it', async () => {
  const { id } = await enquiry('Reader');
  const page = await openPortal('KAM', `/lead/${id}`);
  await heading(page, 'Robin Reader').waitFor();
  expect(await page.locator('main').locator('textarea, input').count()).toBe(0);
});
