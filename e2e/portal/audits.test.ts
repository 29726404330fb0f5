import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { apiAs, mailTo, newUser } from './support/demo.ts';
import {
  button,
  choose,
  dialog,
  expectAccessible,
  field,
  link,
  openPortal,
  PHONE,
  rows,
  textOf,
  toast,
} from './support/portal.ts';

const unique = (name) => `${name} ${randomUUID().slice(0, 6)}`;
const radio = (scope, name) => scope.getByRole('radio', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name, exact: true });

/** A new partner of the home brand, in the account manager's care, with one store. */
async function newStore() {
  const staff = apiAs('RMANUFCT');
  const address = { street: 'Ringweg', nr: '4', zipcode: '10115', city: 'Berlin', country: 'DE' };
  const store = await staff.post('/v1/stores', { displayname: unique('Kiosk'), address });
  const { user } = await apiAs('KAM').get('/v1/auth/session');
  await staff.patch(`/v1/partners/${store.partner.id}/brands/${store.brand}`, { accountManagerID: user.id });
  return store;
}

async function pick(page, label, name) {
  await field(dialog(page), label).fill(name);
  await page.getByRole('option', { name }).click();
  await field(dialog(page), label).blur();
}

test('staff plan an audit, the account manager does it on a phone, and its approval plans the next', async () => {
  const store = await newStore();
  const staff = await openPortal('RMANUFCT', '/audit-campaigns/new');
  await field(staff, 'Name').fill(unique('Window check'));
  await field(staff, 'Due').fill('2099-01-31');
  await field(staff, 'Months to the next audit').fill('6');
  await staff.getByRole('textbox', { name: 'Question 1' }).fill('Is the window lit?');
  await button(staff, 'Add question').click();
  await staff.getByRole('textbox', { name: 'Question 2' }).fill('Devices on show');
  await choose(staff.getByRole('group', { name: 'Question 2' }), 'Kind of answer', 'Number');
  await expectAccessible(staff, 'audit campaign', 'main');
  await button(staff, 'Save').click();
  await button(staff, 'Add stores').click();
  await pick(staff, 'Individual stores', store.displayname);
  await button(dialog(staff), 'Add').click();
  await textOf(rows(staff)).toContain(store.displayname);

  const phone = await openPortal('KAM', `/audits?q=${store.displayname}`, PHONE);
  await rows(phone, store.displayname).getByRole('link').click();
  await radio(phone, 'Yes').check();
  await textOf(phone.locator('.save-bar')).toContain('1 of 2 answered All saved');
  await phone.reload();
  await button(phone, 'Transmit').click();
  expect(await radio(phone, 'Yes').isChecked()).toBe(true);
  await textOf(phone.locator('main')).toContain('This field is required.');

  // The signal fails in the store, and comes back.
  await phone.route('**/v1/audits/*', (route) => route.abort());
  await field(phone, 'Devices on show').fill('3');
  await textOf(phone.locator('.save-bar')).toContain('Not saved yet.');
  await phone.unroute('**/v1/audits/*');
  const buffer = await sharp({ create: { width: 64, height: 48, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  const [camera] = await Promise.all([phone.waitForEvent('filechooser'), button(phone, 'Take a photo').click()]);
  await camera.setFiles({ name: 'window.jpg', mimeType: 'image/jpeg', buffer });
  await phone.getByRole('img', { name: 'window.jpg' }).waitFor();
  await button(phone, 'Add ticket').click();
  await field(dialog(phone), 'What needs doing').fill('Clean the glass');
  await button(dialog(phone), 'Save').click();
  await choose(phone, 'Clean the glass', 'In progress');
  await expectAccessible(phone, 'open audit', 'main');
  await button(phone, 'Transmit').click();
  await button(dialog(phone), 'Transmit').click();
  await toast(phone, 'The audit was transmitted.').waitFor();

  await rows(staff).getByRole('link').click();
  await textOf(staff.locator('main')).toContain('Is the window lit? Yes Devices on show 3');
  await button(staff, 'Decide').click();
  await radio(dialog(staff), 'Approve').check();
  await button(dialog(staff), 'Save').click();
  await link(staff, store.displayname).click();
  await tab(staff, 'Audits').click();
  await textOf(rows(staff)).toMatch(/Open .* Approved/);
  await textOf(staff.locator('.facts')).toMatch(/^Last audit .*\d{4} Next audit .*\d{4}$/);
});

test("staff publish an agreement, the partner's administrator confirms it, and a new version asks again", async () => {
  const { partner } = await newStore();
  const administrator = await newUser('RMANUFCT', { roles: ['RETAIL_ADMIN'], partnerID: partner.id });
  const title = unique('Returns');
  const staff = await openPortal('RMANUFCT', '/agreements');
  async function publish() {
    await button(staff, 'Publish').click();
    await button(dialog(staff), 'Publish').click();
    await button(staff, 'New version').waitFor();
  }
  await button(staff, 'New agreement').click();
  await field(dialog(staff), 'Title').fill(title);
  await field(dialog(staff), 'Text').fill('Within <b>14</b> days.');
  await pick(staff, 'Individual partners', partner.name);
  await expectAccessible(staff, 'new agreement', '[role=dialog]');
  await button(dialog(staff), 'Save').click();
  const file = { name: 'returns.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n%%EOF\n') };
  await staff.locator('input[type=file][multiple]').setInputFiles(file);
  await button(staff, 'returns.pdf').waitFor();
  await publish();
  await mailTo(administrator.username, new RegExp(title));

  const page = await openPortal(administrator, '/', PHONE);
  await link(page, new RegExp(title)).click();
  await textOf(page.locator('main')).toContain('Within <b>14</b> days. returns.pdf');
  await page.getByRole('checkbox').check();
  await expectAccessible(page, 'agreement', 'main');
  await button(page, 'Confirm agreement').click();
  await textOf(page.locator('main')).toContain('Version 1 was confirmed by Robin Tester');

  await button(staff, 'New version').click();
  await staff.getByRole('textbox', { name: 'Text' }).fill('Within 30 days.');
  await publish();
  await tab(staff, 'Partners').click();
  await textOf(rows(staff)).toMatch(/To confirm Version 1 .* Robin Tester/);
  await page.reload();
  await textOf(page.locator('main')).toMatch(/Please confirm the new version.* Within 30 days/);
});
