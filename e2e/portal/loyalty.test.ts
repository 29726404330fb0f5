import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { pagesOf } from '../../api/src/testing/pdf.ts';
import { ACCOUNTS, apiAs, mailTo } from './support/demo.ts';
import {
  button,
  choose,
  dialog,
  downloadBy,
  expectAccessible,
  field,
  heading,
  link,
  openPortal,
  PHONE,
  rows,
  textOf,
} from './support/portal.ts';

const [berlin, sydney] = ACCOUNTS.filter(({ role }) => role === 'SOLARADMIN');
const staff = apiAs('SOLARMANUFCT');
const unique = (name: string) => `${name} ${randomUUID().slice(0, 6)}`;
const tab = (page: Page, name: string) => page.getByRole('tab', { name });
const section = (page: Page, title: string) => page.locator('section', { has: heading(page, title) });
const menu = (page: Page, name: string | RegExp) => link(page.getByRole('navigation', { name: 'Main menu' }), name);

/** Registers 20 delivered Alpha panels, 8.1 kWp, and follows their coins to the statement. */
async function register(installer, address: object, coins: number): Promise<Page> {
  const [name, lot] = [unique('Roof'), randomUUID().slice(0, 6).toUpperCase()];
  const serials = Array.from({ length: 20 }, (_, index) => `L${lot}-${index}`);
  const panels = serials.map((serialNumber) => ({ serialNumber, model: 'Alpha 405' }));
  const pallets = [{ palletNumber: `P${lot}`, panels }];
  await staff.post('/v1/solar/deliveries', {
    deliveries: [{ orderNumber: `O${lot}`, deliveryNumber: `D${lot}`, pallets }],
  });
  const { id } = await apiAs(installer).post('/v1/solar/projects', {
    name,
    systemSize: 8.1,
    installationDate: '2026-05-04',
    consumer: { person: { firstname: 'Kim', lastname: 'Loyal' } },
    installationSite: { address: { ...address, street: unique('Street') } },
    panels: serials.map((serialnumber) => ({ serialnumber })),
  });

  const page = await openPortal(installer, `/registration/${id}`);
  await textOf(section(page, 'RECoins')).toContain(`${coins}`);
  await button(page, 'Register').click();
  await section(page, 'RECoins').getByRole('link').click();
  await textOf(rows(page, name)).toContain(`+${coins}`);
  return page;
}

test('in APAC, coins become a voucher that a distributor uses and the brand pays', async () => {
  const page = await register(sydney, { country: 'AU', zipcode: '2000', city: 'Sydney', state: 'NSW' }, 16.2);
  await button(page, 'Redeem for a voucher').click();
  await field(dialog(page), 'RECoins').fill('999999');
  await button(dialog(page), 'Redeem').click();
  await textOf(dialog(page)).toContain('Enter a number from 1 to');
  await field(dialog(page), 'RECoins').fill('16');
  await textOf(dialog(page)).toContain('A$80.00');
  await expectAccessible(page, 'redeeming', '[role=dialog]');
  await button(dialog(page), 'Redeem').click();

  const code = await dialog(page, 'Your voucher is ready')
    .getByText(/^\w{4}-\w{4}-\w{4}$/)
    .innerText();
  const download = await downloadBy(button(page, 'Download PDF'));
  expect((await pagesOf(await buffer(await download.createReadStream())))[0]).toContain(code);
  await button(page, 'Done').click();
  await textOf(rows(page, 'Redeemed for a voucher').first()).toContain('-16');

  const counter = await openPortal('SOLARDIST', `/voucher-check?code=${code}`, PHONE);
  await textOf(counter.getByRole('alert')).toContain('This voucher is valid');
  await expectAccessible(counter, 'checked voucher', 'main');
  await field(counter, 'Order number').fill('SO-77');
  await button(counter, 'Mark as used').tap();
  await textOf(counter.getByRole('alert')).toContain('Voucher accepted');
  await textOf(rows(counter, code)).toContain('A$80.00');
  await button(counter, 'Check').tap();
  await textOf(counter.getByRole('alert')).toContain('already been used');

  const office = await openPortal('SOLARMANUFCT', '/vouchers');
  await button(office.getByRole('group', { name: 'Nordlicht Solar Wholesale' }), 'Mark as paid').click();
  await button(dialog(office), 'Mark as paid').click();
  await textOf(rows(office, code)).toContain('Paid');
  await tab(page, 'Vouchers').click();
  await textOf(rows(page, code)).toContain('Paid');
});

test('in EMEA, coins become budget that pays for an activity', async () => {
  const page = await register(berlin, { country: 'DE', zipcode: '10115', city: 'Berlin' }, 32.4);
  await button(page, 'Convert to marketing budget').click();
  await field(dialog(page), 'RECoins').fill('32');
  await button(dialog(page), 'Convert').click();
  await textOf(dialog(page)).toContain('This field is required.');
  await dialog(page).getByRole('checkbox').check();
  await button(dialog(page), 'Convert').click();
  await textOf(rows(page, 'Converted to budget').first()).toContain('-32');

  const title = unique('Posters');
  await menu(page, 'Marketing budget').click();
  await tab(page, 'Transactions').click();
  await textOf(rows(page, 'Converted coins').first()).toContain('+€32.00');
  await button(page, 'Request funds').click();
  await field(dialog(page), 'Title').fill(title);
  await choose(dialog(page), 'Kind of activity', 'Printed material');
  await field(dialog(page), 'Amount').fill('30.50');
  await expectAccessible(page, 'new request', '[role=dialog]');
  await button(dialog(page), 'Send request').click();
  await heading(page, title).waitFor();

  const office = await openPortal('SOLARMANUFCT', page.url());
  await button(office, 'Approve').click();
  await button(dialog(office), 'Approve').click();
  await page.goto((await mailTo(berlin.username, new RegExp(`Approved: ${title}`))).link);
  const invoice = { name: 'invoice.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7\n%%EOF\n') };
  await page.locator('input[type=file]').first().setInputFiles(invoice);
  await textOf(page.locator('.attachments')).toContain('invoice.pdf');

  await button(office, 'Settle').click();
  await field(dialog(office), 'Amount').fill('28');
  await button(dialog(office), 'Settle').click();
  await textOf(section(office, 'Progress')).toMatch(/Settled .* €28.00/);
  await textOf(office.locator('.attachments')).toContain('invoice.pdf');
  await expectAccessible(office, 'settled request', 'main');

  await menu(page, 'Marketing budget').click();
  await tab(page, 'Transactions').click();
  await textOf(rows(page, title)).toMatch(
    /Paid out .* -€28.00 .* Reservation released .* \+€30.50 .* Reserved .* -€30.50/,
  );
});

test('staff grant budget to a tier after a preview, and correct one share by spreadsheet', async () => {
  const name = unique('Spring');
  const page = await openPortal('SOLARMANUFCT', '/mass-marketing-budget');
  await field(page, 'Name of the grant').fill(name);
  await choose(page, 'Currency', 'EUR');
  await choose(page, 'Tiers', /Platinum/);
  await field(page, 'Amount for each partner').fill('250');
  await button(page, 'Preview').click();
  await textOf(dialog(page)).toContain('€250.00');
  await button(dialog(page), 'Book').click();
  await textOf(rows(page, name).first()).toContain('+€250.00');

  const [{ partner }] = (await staff.get(`/v1/budgets/transactions?q=${name}`)).list;
  await link(page, 'Grant to many').click();
  await field(page, 'Name of the grant').fill(name);
  await page.getByText('Spreadsheet', { exact: true }).click();
  await button(page, 'Next').click();
  const file = {
    name: 'budgets.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`orgunitID;Amount\n${partner.id};300,50`),
  };
  await dialog(page).locator('input[type=file]').setInputFiles(file);
  await textOf(dialog(page)).toContain('In total: €50.50');
  await button(dialog(page), /^Import/).click();
  await textOf(dialog(page).getByRole('status')).toContain('The file has been imported.');
  const { list } = await staff.get(`/v1/budgets/transactions?q=${name}`);
  expect(list[0]).toMatchObject({ partner, amount: { amountMinor: 5050 } });
});
