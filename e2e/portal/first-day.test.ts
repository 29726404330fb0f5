import { buffer } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { startMailServer } from '../../api/src/testing/mail-server.ts';
import { pagesOf } from '../../api/src/testing/pdf.ts';
import { startDealerhub } from '../support/dealerhub.ts';
import { serve } from '../support/http.ts';
import { card, fillContactForm, searchFor } from '../support/locator.ts';
import {
  button,
  choose,
  dialog,
  downloadBy,
  expectAccessible,
  field,
  fill,
  link,
  openPortal,
  PHONE,
  rows,
  textOf,
  toast,
} from './support/portal.ts';

const PASSWORD = { 'New password': 'Four-classes-8', 'Repeat the password': 'Four-classes-8' };
const DEALER = { name: 'Peak Solar', email: 'office@peak-solar.example' };
const STORES = `Name,Street,Postcode,City,Country,E-mail\n${DEALER.name},1 Sample Road,S1 2HH,Sheffield,GB,${DEALER.email}`;
const SERIALS = ['DW-001', 'DW-002', 'DW-003', 'DW-004', 'DW-005'];
const DELIVERY = ['Delivery number,Serial number,Model', ...SERIALS.map((serial) => `D-1,${serial},Dawn 400`)].join(
  '\n',
);

const upload = (scope, text: string) =>
  scope
    .locator('input[type=file]')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

const toDashboard = (page: Page) => link(page.getByRole('navigation', { name: 'Main menu' }), 'Dashboard').click();

/** Every task starts from the checklist, as it does for somebody who knows no other way. */
async function follow(page: Page, step: string) {
  await toDashboard(page);
  await link(page.locator('.dashboard'), step).click();
  await page.locator('.dashboard').waitFor({ state: 'detached' });
}

async function save(page: Page) {
  await Promise.all([
    page.waitForResponse((response) => response.request().method() === 'PATCH' && response.ok()),
    button(page, 'Save').click(),
  ]);
  await toast(page, /saved/i).waitFor();
}

async function saveDialog(page: Page) {
  await button(dialog(page), 'Save').click();
  await dialog(page).waitFor({ state: 'detached' });
}

/** A server as its operator starts it, but for its address, which must be known before. */
async function install() {
  const smtp = await startMailServer();
  const placeholder = await serve(() => undefined);
  await placeholder.stop();
  const { origin, port } = new URL(placeholder.url);
  const hub = await startDealerhub(['--port', port], { PUBLIC_URL: origin, SMTP_URL: smtp.url, RATE_LIMIT: 'on' });
  onTestFinished(hub.stop);

  async function mailTo(address: string, subject: RegExp) {
    const find = () => smtp.received.find((mail) => mail.recipients.includes(address) && subject.test(mail.subject));
    await expect.poll(find, { message: `${subject} to ${address}` }).toBeDefined();
    return { ...find(), link: find().text.match(/http\S+/)?.[0] };
  }
  return { hub, mailTo };
}

async function setUpBrand(admin: Page) {
  await follow(admin, 'Name the brand');
  await button(admin, 'Rename').click();
  await fill(dialog(admin), { Name: 'Dawnlight', Address: 'dawnlight' });
  await saveDialog(admin);

  await follow(admin, 'Set up mail');
  await field(admin, 'Sender’s address').fill('hello@dawnlight.example');
  await save(admin);

  await follow(admin, 'Add the links');
  await fill(admin, { Imprint: 'dawnlight.example/imprint', 'Privacy text': 'dawnlight.example/privacy' });
  await save(admin);

  await follow(admin, 'Import stores');
  await upload(admin, STORES);
  await button(admin, 'Show the preview').click();
  await button(admin, 'Import').click();
  await button(admin, 'Show the stores').click();
  await rows(admin, DEALER.name).waitFor();
}

async function setUpSolar(admin: Page) {
  await follow(admin, 'Add your panels');
  await button(admin, 'Add product').first().click();
  await fill(dialog(admin), { Name: 'Dawn 400', Family: 'Dawn', Watts: '400' });
  await saveDialog(admin);
  await toDashboard(admin);
  await textOf(admin.locator('.dashboard')).toContain('Get ready for certificates and coins 0 of 5 steps done');

  await follow(admin, 'Check the terms');
  await field(admin, 'All products: Certified installer, up to 25 kWp: Power').fill('30');
  await field(admin, 'All products: Not certified, up to 25 kWp: Power').fill('30');
  await save(admin);

  await follow(admin, 'Add distributors');
  await button(admin, 'Add distributor').first().click();
  await field(dialog(admin), 'Name').fill('Pennine Wholesale');
  await choose(dialog(admin), 'Countries', 'United Kingdom');
  await saveDialog(admin);

  await follow(admin, 'Import deliveries');
  await button(admin, 'Import').first().click();
  await upload(dialog(admin), DELIVERY);
  await button(admin, 'Import 5 rows').click();
  await button(admin, 'Done').click();

  await follow(admin, 'Edit a programme');
  await admin.getByText('No rate covers a panel of your catalog').first().waitFor();
  await link(admin, /^Edit: .*EMEA/).click();
  await field(admin, 'Name').first().fill('Dawnlight Club');
  await fill(admin, { 'Name of the coins': 'Rays', 'Value of one coin': '2' });
  await fill(admin.getByRole('group', { name: 'Rate 1' }), { 'Product family': 'Dawn', 'Coins per kWp': '10' });
  await button(admin.getByRole('group', { name: 'Rate 2' }), /^Remove/).click();
  await save(admin);

  await follow(admin, 'Set tiers');
  await rows(admin, DEALER.name).getByRole('link').first().click();
  await button(admin, 'Change status').click();
  await choose(dialog(admin), 'Tier', 'Certified');
  await saveDialog(admin);
}

/** Pastes the embed code into a website, and writes to the dealer from there. */
async function sendLead(admin: Page) {
  await follow(admin, 'Get the code');
  await button(admin, 'Embed or link').click();
  await button(dialog(admin), 'Copy code').click();
  const code = await admin.evaluate(() => navigator.clipboard.readText());
  await button(dialog(admin), 'Close').click();
  const site = await serve(() => ({ body: `<!doctype html><html lang="en"><title>Dealers</title>${code}` }));
  onTestFinished(site.stop);

  const visitor = await openPortal(null, `${site.url}/dealers.html`);
  await searchFor(visitor, 'Sheffield');
  await card(visitor, DEALER.name).click();
  await button(visitor, 'Contact').click();
  await fillContactForm(visitor, 'Would five panels fit on my garage?');
  await button(visitor, 'Send message').click();
  await visitor.getByText(`Your message is on its way to ${DEALER.name}`).waitFor();
}

async function registerProject(installer: Page) {
  await button(installer, 'Turn into a project').click();
  const panels = installer.locator('#step-panels');
  await panels.waitFor();
  await panels.getByText('Delivery', { exact: true }).click();
  await field(panels, 'Delivery number').fill('D-1');
  await installer.keyboard.press('Enter');
  await expect.poll(() => field(panels, 'System size (kWp)').inputValue()).toBe('2');
  await choose(installer, 'Distributor', 'Pennine Wholesale');
  await button(installer, 'Enter an address').click();
  await fill(dialog(installer), { Street: 'Garden Lane', Postcode: 'S1 2HH', City: 'Sheffield' });
  await saveDialog(installer);
  await textOf(installer.locator('.wizard-bar')).toContain('Ready to register');
  await button(installer, 'Register').click();
}

test('a new brand goes from an empty database to a lead, a certificate and coins', { timeout: 400_000 }, async () => {
  const { hub, mailTo } = await install();
  const [firstLink] = (await hub.run('create-admin', 'boss@dawnlight.example')).stdout.match(/http\S+/);
  const admin = await openPortal(null, firstLink, { permissions: ['clipboard-read', 'clipboard-write'] });
  await fill(admin, PASSWORD);
  await button(admin, 'Save and sign in').click();
  await textOf(admin.locator('.dashboard')).toContain('Get ready to go live 1 of 7 steps done');
  await expectAccessible(admin, 'a new installation');

  await setUpBrand(admin);
  await sendLead(admin);
  const lead = await mailTo(DEALER.email, /New enquiry/);
  expect(lead.from.value).toEqual([{ name: 'Dawnlight', address: 'hello@dawnlight.example' }]);
  expect(lead.text).toContain('Would five panels fit on my garage?');

  await setUpSolar(admin);
  await follow(admin, 'Invite dealers');
  await rows(admin, DEALER.name).getByRole('link').first().click();
  await button(admin, 'Invite to take over').click();
  await button(dialog(admin), 'Send invitation').click();

  const installer = await openPortal(null, (await mailTo(DEALER.email, /^Take over/)).link, PHONE);
  await fill(installer, { 'First name': 'Mara', 'Last name': 'Founder', ...PASSWORD });
  await installer.getByLabel('I accept').check();
  await button(installer, 'Take over and sign in').click();
  await dialog(installer, 'Welcome to Dawnlight Club').waitFor();
  await button(dialog(installer), 'Get started').click();
  await installer
    .getByRole('link', { name: /Zoë Example/ })
    .first()
    .click();
  await registerProject(installer);

  const download = await downloadBy(button(installer, 'Download certificate'));
  const certificate = (await pagesOf(await buffer(await download.createReadStream()))).join(' ');
  for (const part of ['Dawnlight', 'Zoë Example', DEALER.name, '30 years', ...SERIALS]) {
    expect(certificate).toContain(part);
  }
  const { attachments } = await mailTo('zoe@visitor.example', /certificate/i);
  expect((await pagesOf(attachments[0].content)).join(' ')).toBe(certificate);
  await textOf(installer.locator('main')).toContain('Dawn 400: 2 kWp × 10');

  const [steps] = await Promise.all([
    admin.waitForResponse((response) => response.url().includes('set-up-steps') && response.ok()),
    admin.goto(`${hub.url}/portal/`),
  ]);
  expect((await steps.json()).list.map(({ done }) => done)).toEqual(Array(12).fill(true));
  await link(admin.locator('.dashboard'), 'Coin management').click();
  await textOf(rows(admin, DEALER.name)).toMatch(/\b20\b/);
  await hub.run('check');
});
