import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { apiAs, mailTo, newUser, uniqueEmail } from './support/demo.ts';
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
  rowAction,
  rows,
  textOf,
  toast,
} from './support/portal.ts';

const STAFF = 'RMANUFCT';
const staff = apiAs(STAFF);
const unique = () => randomUUID().slice(0, 8);
const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const tab = (page, name) => page.getByRole('tab', { name, exact: true });
const upload = (page, content: string) =>
  dialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(content) });

async function newCompany(relation = {}) {
  const address = { street: 'Teststraße', nr: '1', zipcode: '10115', city: 'Berlin', country: 'DE' };
  const partner = await staff.post('/v1/partners', { displayname: `Test ${unique()}`, address, relation });
  return { ...partner, admin: await newUser(STAFF, { partnerID: partner.id, roles: ['ADMIN'] }) };
}

test('a partner keeps its data and asks for recertification on a phone, and staff renew it', async () => {
  const { id, admin } = await newCompany({ erpusage: 'RCSP_GOLD', certifiedUntil: inDays(20) });
  const page = await openPortal(admin, '/', PHONE);
  await button(page, 'Recertify').click();
  await button(dialog(page), 'Send request').click();
  await page.getByText('Renewal requested').waitFor();
  await link(page, 'Show company').click();

  await tab(page, 'Company data').click();
  await field(page, 'VAT number or ABN').fill('DE123');
  await field(page, 'Website').fill('shop.example');
  await button(page, 'Save').click();
  await page.getByText('Please confirm this to save your changes.').waitFor();
  expect(await field(page, 'VAT number or ABN').getAttribute('aria-invalid')).toBe('true');
  await expectAccessible(page, 'company data with faults', 'main');
  await field(page, 'VAT number or ABN').fill('de 136 695 976');
  await page.getByLabel(/^I confirm/).check();
  await button(page, 'Save').click();
  await expect.poll(() => field(page, 'VAT number or ABN').inputValue()).toBe('DE136695976');
  await tab(page, 'History').click();
  await textOf(rows(page)).toContain('Robin Tester');

  const office = await openPortal(STAFF, `/partner/${id}`);
  await link(office, /shop\.example/).waitFor();
  await expectAccessible(office, 'partner with a request', 'main');
  await button(office, 'Renew certification').click();
  await button(dialog(office), 'Renew certification').click();
  await toast(office, 'Certified until').waitFor();
  await mailTo(admin.username, /certifi/i);

  await button(office, 'Change status').click();
  await field(dialog(office), 'Contract end').fill('2099-01-31');
  await choose(dialog(office), 'Account manager', /Account manager/i);
  await button(dialog(office), 'Save').click();
  await office.getByText('31 Jan 2099').waitFor();
  expect((await staff.get(`/v1/partners/${id}`)).relations).toMatchObject([
    { erpusage: 'RCSP_GOLD', certificationStatus: 'VALID', accountManager: { name: expect.stringContaining('Demo') } },
  ]);
});

test('staff import partners, put them into a new channel, invite them, and add one by hand', async () => {
  const [name, email] = [`Import ${unique()}`, uniqueEmail()];
  const page = await openPortal(STAFF, '/distribution-channels');
  await button(page, 'Add channel').click();
  await field(dialog(page), 'Name').fill(name);
  await button(dialog(page), 'Save').click();
  await rows(page, name).waitFor();

  await link(page.getByRole('navigation', { name: 'Main menu' }), 'Partners').click();
  await button(page, 'Import').click();
  await upload(page, `Who;Tier;City;E-mail\n${name} A;Gold;Bonn;${email}\n${name} B;=Glod;Kiel;\n`);
  await dialog(page).getByText('Assign columns').click();
  await dialog(page).getByLabel('Company name').selectOption('Who');
  await choose(dialog(page), 'Country for rows that name none', 'Germany');
  await textOf(dialog(page)).toContain('Tier “=Glod”: This is not one of the tiers.');
  await button(dialog(page), 'Import 1 row').and(page.locator(':enabled')).waitFor();
  await expectAccessible(page, 'import preview', '[role=dialog]');
  expect((await staff.get(`/v1/partners?q=${name}`)).total).toBe(0);
  await button(dialog(page), 'Import 1 row').click();
  await dialog(page).getByText('The file has been imported.').waitFor();
  const report = await downloadBy(button(page, 'Download the report'));
  expect(await text(await report.createReadStream())).toContain(`"3","Rejected","Tier","'=Glod"`);
  await button(dialog(page), 'Done').click();

  await page.getByPlaceholder('Name, town or number').fill(name);
  await expect.poll(() => rows(page).count()).toBe(1);
  await rows(page).getByRole('checkbox').check();
  await button(page, 'Add to a channel').click();
  await dialog(page).getByRole('combobox').click();
  await page.getByRole('option', { name }).click();
  await button(dialog(page), 'Add').click();
  await expect.poll(() => rows(page).getByRole('checkbox').isChecked()).toBe(false);
  expect((await staff.get(`/v1/distribution-channels?q=${name}`)).list).toMatchObject([{ partnerCount: 1 }]);
  await rows(page).getByRole('checkbox').check();
  await button(page, 'Invite to take over').click();
  await button(dialog(page), 'Send invitation').click();
  await mailTo(email);

  await button(page, 'Add partner').click();
  await field(dialog(page), 'Company name').fill(`${name} C`);
  await choose(dialog(page), 'Country', 'Austria');
  await button(dialog(page), 'Add partner').click();
  await heading(page, `${name} C`).waitFor();
});

test('imported products join a campaign, and the locator shows a demo device as soon as it is ready', async () => {
  const name = `Zither ${unique()}`;
  const office = await openPortal(STAFF, '/products');
  await button(office, 'Import').click();
  await upload(office, `Name,Class of goods\n${name} One,${name} > Small\n${name} Two,${name} > Large\n`);
  await button(dialog(office), 'Import 2 rows').click();
  await button(dialog(office), 'Done').click();
  await tab(office, 'Classes of goods').click();
  await link(office, new RegExp(name)).click();
  await link(office, /^Small/).waitFor();
  await expectAccessible(office, 'classes of goods', 'main');
  await link(office, 'Show products').click();
  await rowAction(rows(office, `${name} One`), 'Edit');
  await field(dialog(office), 'EAN').fill('123');
  await button(dialog(office), 'Save').click();
  await textOf(dialog(office)).toContain('An EAN has 8, 12, 13 or 14 digits');
  await field(dialog(office), 'EAN').clear();
  await field(dialog(office), 'Article number').fill(`K-${name}`);
  await button(dialog(office), 'Save').click();
  await textOf(rows(office, `${name} One`)).toContain(`K-${name}`);

  await link(office.getByRole('navigation', { name: 'Main menu' }), 'Campaigns').click();
  await link(office, 'Create campaign').click();
  await field(office, 'Name').fill(name);
  await field(office, 'First day').fill(inDays(-2));
  await choose(office, 'Add all products of a class', name);
  await office.locator('.mantine-Pill-root', { hasText: `${name} Two` }).waitFor();
  await button(office, 'Create campaign').click();
  await heading(office, name).waitFor();
  await expectAccessible(office, 'campaign', 'main');

  const { id: partnerID, displayname, address, admin } = await newCompany();
  const { lat, lng, complement, ...place } = address;
  const store = await staff.post('/v1/stores', { partnerID, displayname, address: place });
  const shown = async () => (await apiAs().get(`/v1/consumer/trader/${store.id}`)).demoDevices;
  const page = await openPortal(admin, '/demo-devices', PHONE);
  await page.getByText('No demo devices yet').waitFor();
  await button(page, 'Register devices').click();
  await choose(dialog(page), 'Products', `${name} Two`);
  await button(dialog(page), 'Register').click();
  await rows(page, `${name} Two`).waitFor();
  expect(await shown()).toEqual([]);
  await rows(page).getByRole('switch', { name }).click();
  await expect.poll(shown).toMatchObject([{ name: `${name} Two`, quantity: 1 }]);
  await rowAction(rows(page), 'Remove');
  await button(dialog(page), 'Remove').click();
  await expect.poll(shown).toEqual([]);
});

test('a partner stays open when the brand is switched, and can be added to the other brand', async () => {
  const { id, displayname } = await newCompany();
  const page = await openPortal('SYSADMIN', `/partner/${id}`);
  await heading(page, displayname).waitFor();
  await page.getByTitle('Switch brand').click();
  await page
    .getByRole('menuitem', { name: /Solvane|Kelmora/ })
    .and(page.locator('[aria-current=false]'))
    .click();
  await page.getByRole('button', { name: /^Add to/ }).click();
  await expect.poll(async () => (await apiAs('SYSADMIN').get(`/v1/partners/${id}`)).relations.length).toBe(2);
});
