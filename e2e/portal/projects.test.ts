import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { solvedCaptcha } from '../../api/src/testing/captcha.ts';
import { pagesOf } from '../../api/src/testing/pdf.ts';
import { plugInCamera, showToCamera } from './support/camera.ts';
import { apiAs, mailTo, uniqueEmail } from './support/demo.ts';
import {
  button,
  choose,
  dialog,
  downloaded,
  expectAccessible,
  field,
  heading,
  link,
  openPortal,
  PHONE,
  rows,
  textOf,
  toast,
} from './support/portal.ts';

const staff = apiAs('SOLARMANUFCT');
const installer = apiAs('SOLARUSER');

/** An order of a test's own: one delivery of two pallets, each with four panels of 405 W. */
async function deliver() {
  const lot = randomUUID().slice(0, 4).toUpperCase();
  const serials = Array.from({ length: 8 }, (_, index) => `T${lot}-${index}`);
  const pallets = [0, 1].map((index) => ({
    palletNumber: `P${lot}-${index}`,
    panels: serials
      .slice(index * 4, index * 4 + 4)
      .map((serialNumber) => ({ serialNumber, model: 'Alpha 405', pmax: 407.2 })),
  }));
  await staff.post('/v1/solar/deliveries', {
    deliveries: [{ orderNumber: `O${lot}`, deliveryNumber: `D${lot}`, pallets }],
  });
  return { lot, serials };
}

const register = (name: string, serials: string[]) =>
  installer.post('/v1/solar/projects/create-and-register', {
    name,
    systemSize: serials.length * 0.405,
    installationDate: '2026-05-04',
    consumer: { person: { firstname: 'Kim', lastname: 'Earlier' } },
    installationSite: { address: { country: 'DE', street: 'Feldweg', zipcode: '10115', city: 'Berlin' } },
    panels: serials.map((serialnumber) => ({ serialnumber })),
  });

const certificateText = async (page: Page) =>
  (await pagesOf(await downloaded(button(page, 'Download certificate')))).join(' ');

const bar = (page: Page) => page.locator('.wizard-bar');
const verdict = (page: Page) => page.locator('[role=status] .scan-verdict');

test('an installer goes from an empty draft to the certificate in the wizard', async () => {
  const { lot, serials } = await deliver();
  await register('Earlier roof', [serials[7]]);
  await staff.patch('/v1/settings', { 'projects.serialPrefixes': ['SN:'] });
  onTestFinished(() => staff.delete('/v1/settings/projects.serialPrefixes'));

  const page = await openPortal('SOLARUSER', '/registrations');
  await field(page, 'Project name').fill(`Barn ${lot}`);
  await button(page, 'Create registration').click();
  await textOf(bar(page)).toBe('Still to do Panels, System size, Customer, Site Next');

  const panels = page.locator('#step-panels');
  await panels.getByText('Order', { exact: true }).click();
  await field(panels, 'Order number').fill('nowhere');
  await page.keyboard.press('Enter');
  await textOf(panels).toContain('No delivery has this number.');
  await field(panels, 'Order number').fill(`o${lot}`);
  await page.keyboard.press('Enter');
  await textOf(panels).toContain('Panels that another project has registered: 1.');
  await button(panels, /^Delivery D/).click();
  await button(panels, `Remove Pallet P${lot}-1`).click();
  await button(dialog(page, 'Remove 4 panels?'), 'Remove').click();
  await expect.poll(() => field(panels, 'System size (kWp)').inputValue()).toBe('1.62');

  await button(panels, 'Paste a list').click();
  await field(dialog(page), 'Serial numbers').fill(`SN:${serials[4]}\n${serials[0].toLowerCase()}\n\nX${lot}\n`);
  await button(dialog(page), 'Add').click();
  await toast(page, 'The prefix SN: was removed').waitFor();
  await textOf(dialog(page)).toContain('No delivery has these.');
  expect(await field(dialog(page), 'Serial numbers').inputValue()).toBe(`X${lot}`);
  await choose(dialog(page), 'Model', 'Alpha 430 · 430 W');
  await button(dialog(page), 'Add').click();
  await dialog(page).waitFor({ state: 'detached' });

  await button(panels, 'Spreadsheet').click();
  await dialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name: 'panels.csv', mimeType: 'text/csv', buffer: Buffer.from(`Serial number\n${serials[6]}\n`) });
  await button(dialog(page), /^(Import|Add) /).click();
  await button(dialog(page), 'Done').click();

  // A hand scanner types while a button has the focus.
  await button(panels, 'Paste a list').focus();
  const keyboard = await page.context().newCDPSession(page);
  const press = (key) =>
    keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key === 'Enter' ? '\r' : key });
  await Promise.all([...serials[5], 'Enter'].map(press));
  await textOf(verdict(page)).toBe(`Added ${serials[5]} · Alpha 405`);
  expect(await dialog(page).count()).toBe(0);

  const files = page.locator('#step-files');
  await files.locator('input[type=file][multiple]').setInputFiles([
    { name: 'notes.pdf', mimeType: 'application/pdf', buffer: Buffer.from('Only a text') },
    { name: 'bill.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7\n%%EOF\n') },
  ]);
  await textOf(files.getByRole('alert')).toContain('notes.pdf: This is not a PDF');
  await choose(files, 'Type of bill.pdf', 'Privacy consent');

  const email = uniqueEmail();
  await button(page, 'New customer').click();
  await field(dialog(page), 'Last name').fill('Okafor');
  await field(dialog(page), 'E-mail').fill(email);
  await field(dialog(page), 'Street').fill('Gartenstraße');
  await field(dialog(page), 'Postcode').fill('SW1');
  await field(dialog(page), 'City').fill('Berlin');
  await button(dialog(page), 'Save').click();
  await textOf(dialog(page)).toContain('This is not a postcode of this country.');
  await expectAccessible(page, 'customer', '[role=dialog]');
  await field(dialog(page), 'Postcode').fill('10115');
  await button(dialog(page), 'Save').click();
  await textOf(page.locator('#step-site')).toContain('Gartenstraße, 10115 Berlin');

  // A refused value stays in its field, and holds up the registration.
  await field(page, 'Installation date').fill('2999-01-01');
  await button(page, 'Register').click();
  await toast(page, 'A change is not saved yet.').waitFor();
  await textOf(page.locator('#step-site')).toContain('This date lies in the future.');
  await expectAccessible(page, 'wizard', 'main');
  await field(page, 'Installation date').fill('2026-05-04');
  await button(page, 'Register').click();

  const text = await certificateText(page);
  for (const part of ['Okafor', 'Gartenstraße', ...serials.slice(0, 7), `X${lot}`]) expect(text).toContain(part);
  expect(text).not.toContain(serials[7]);
  expect(await installer.get(`/v1/solar/projects/${page.url().split('/').at(-1)}`)).toMatchObject({
    status: 'REGISTERED',
    systemSize: 3.265,
    installationDate: '2026-05-04',
    unverifiedPanelCount: 1,
    files: [{ name: 'bill.pdf', type: 'DATA_PRIVACY' }],
  });
  await mailTo(email);
});

test('an installer scans a roof with a phone, partly without a connection, and gets the certificate', async () => {
  const { lot, serials } = await deliver();
  await register('Earlier roof', [serials[7]]);
  await plugInCamera();
  const readers: string[] = [];
  const page = await openPortal('SOLARUSER', '/', {
    ...PHONE,
    async prepare(own) {
      own.on('request', (request) => request.url().endsWith('.wasm') && readers.push(request.url()));
      own.on('dialog', (question) => question.accept());
      await own.addInitScript('window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern.join())');
    },
  });
  await field(page, 'Project name').fill(`Roof ${lot}`);
  await button(page, 'Create registration').tap();
  await bar(page).waitFor();
  expect(readers).toEqual([]);
  await button(page, 'Scan panels').tap();

  const buzzes = new Set();
  async function scan(code: string, told: string, format?: string) {
    await showToCamera(code, format);
    await textOf(verdict(page)).toContain(told);
    buzzes.add(await page.evaluate('buzzes.at(-1)'));
  }
  await scan(serials[0], `Added ${serials[0]} · Alpha 405`);
  await scan(serials[0].toLowerCase(), 'Already in this project', 'QRCode');
  await scan(serials[7], 'Registered in another project');
  await scan(`X${lot}`, 'Unknown serial number');
  expect(buzzes.size).toBe(4);
  await expectAccessible(page, 'scanner', '[role=dialog]');
  await button(dialog(page), 'Use this model').tap();
  await textOf(verdict(page)).toContain('Added, unverified');
  await scan('https://solvane.example/data-sheet', 'This is not a serial number', 'QRCode');

  await page.context().setOffline(true);
  await scan(serials[1], `Kept for later ${serials[1]}`);
  await page.context().setOffline(false);
  await textOf(verdict(page)).toContain(`Added ${serials[1]}`);

  await page.context().setOffline(true);
  await scan(serials[2], `Kept for later ${serials[2]}`, 'QRCode');
  await scan(serials[3], `Kept for later ${serials[3]}`);
  await textOf(dialog(page)).toContain('Not sent yet: 2');
  const draft = page.url();
  await page.goto('about:blank');
  await page.context().setOffline(false);
  await page.goto(draft);
  await textOf(page.locator('#step-panels')).toContain('6 panels');

  await button(page, 'Remove them').tap();
  await button(dialog(page, 'Remove 1 panel?'), 'Remove').tap();
  await button(page, 'Find a customer').tap();
  await field(dialog(page), 'Search').fill('earlier');
  await button(dialog(page), /Kim Earlier/)
    .first()
    .tap();
  await textOf(bar(page)).toBe('Still to do Site Next');
  await button(page, 'Enter an address').tap();
  await field(dialog(page), 'Street').fill('Dachgasse');
  await field(dialog(page), 'City').fill('Berlin');
  await button(dialog(page), 'Save').tap();
  await button(page, 'Register').tap();

  const text = await certificateText(page);
  for (const part of ['Kim Earlier', 'Dachgasse', ...serials.slice(0, 4), `X${lot}`]) expect(text).toContain(part);
  expect(await installer.get(`/v1/solar/projects/${draft.split('/').at(-1)}`)).toMatchObject({
    source: 'SCANNER',
    panelCount: 5,
    systemSize: 2.025,
  });
  await expectAccessible(page, 'registered project', 'main');
});

test('staff correct, invalidate, revalidate and reverse projects', async () => {
  const { lot, serials } = await deliver();
  const { id } = await register(`First ${lot}`, serials.slice(0, 2));
  await register(`Second ${lot}`, serials.slice(2, 4));

  const page = await openPortal('SOLARMANUFCT', `/registration/${id}`);
  await button(page, 'Edit project').click();
  await field(dialog(page), 'Installation date').fill('2026-05-05');
  await button(dialog(page), 'Save').click();
  await textOf(page.locator('main')).toContain('Version 2');
  await button(page.locator('.page-header'), 'Actions').click();
  await page.getByRole('menuitem', { name: 'Mark invalid' }).click();
  await field(dialog(page), 'Reason').fill('The invoice is for other panels.');
  await button(dialog(page), 'Mark invalid').click();
  await textOf(page.getByRole('note')).toContain('The invoice is for other panels.');

  await link(page.locator('main'), 'Projects').click();
  await button(page, 'Filters').click();
  await field(dialog(page), 'Pallet number').fill(`P${lot}-0`);
  await button(dialog(page), 'Apply').click();
  await expect.poll(() => rows(page).count()).toBe(2);
  await rows(page, 'Invalid').getByRole('checkbox').check();
  await button(page, 'Revalidate').click();
  await button(dialog(page), 'Revalidate').click();
  await expect.poll(() => rows(page, 'Registered').count()).toBe(2);
  await button(page, 'Clear the selection').waitFor({ state: 'detached' });

  await page.getByLabel('Select all on this page').check();
  const archive = await downloaded(button(page, 'Certificates as ZIP'));
  expect(new Set(archive.toString('latin1').match(/[\w-]+\.pdf/g)).size).toBe(2);
  await button(page, 'Clear the selection').waitFor({ state: 'detached' });

  await rows(page, 'Second').getByRole('checkbox').check();
  await button(page, 'Reverse').click();
  await field(dialog(page), 'Reason').fill('Registered twice.');
  await button(dialog(page), 'Reverse').click();
  await expect.poll(() => rows(page).count()).toBe(1);
  await textOf(rows(page)).toContain(`First ${lot}`);
});

test('a lead becomes a draft, which a colleague registers first', async () => {
  const stranger = apiAs();
  const [{ store, brand }] = (await installer.get('/v1/leads')).list;
  const lead = await stranger.post(`/v1/trader/open/orgunit/store-locator/contact?brand=${brand}`, {
    orgunitID: store.id,
    firstname: 'Robin',
    lastname: 'Sunny',
    email: uniqueEmail(),
    message: 'What would ten panels cost?',
    privacyAccepted: true,
    captcha: await solvedCaptcha({ get: async (path) => ({ body: await stranger.get(path) }) }),
  });
  const page = await openPortal('SOLARUSER', `/lead/${lead.id}`);
  await button(page, 'Turn into a project').click();
  await textOf(page.locator('#step-customer')).toContain('Robin Sunny');
  await button(page, 'Model and count').click();
  await choose(dialog(page), 'Model', 'Alpha 405 · 405 W');
  await field(dialog(page), 'Number of panels').fill('10');
  await button(dialog(page), 'Add').click();
  await button(page, 'Edit customer').click();
  await field(dialog(page), 'Street').fill(`Weg ${lead.id}`);
  await field(dialog(page), 'City').fill('Berlin');
  await button(dialog(page), 'Save').click();
  await textOf(bar(page)).toContain('Ready to register 10 panels · 4.05 kWp');
  await dialog(page).waitFor({ state: 'detached' });

  const registered = await installer.post(`/v1/solar/projects/${page.url().split('/').at(-1)}/register`);
  expect(registered.leadID).toBe(lead.id);
  await button(page, 'Register').click();
  await button(page, 'Download certificate').waitFor();
  expect(await toast(page, 'registered already').count()).toBe(0);
});

test('a distributor starts a draft for an installer, is told that the camera is blocked, and deletes the draft', async () => {
  const [{ name }] = (await apiAs('SOLARDIST').get('/v1/solar/distributors/installers')).list;
  await plugInCamera();
  const page = await openPortal('SOLARDIST', '/registrations', {
    prepare: (own) =>
      own.addInitScript(
        "navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'))",
      ),
  });
  await field(page, 'Project name').fill('On behalf');
  await field(page, 'Installer').click();
  await page.getByRole('option', { name }).first().click();
  await button(page, 'Create registration').click();
  await button(page, 'Scan panels').click();
  await textOf(dialog(page)).toContain('The camera is blocked.');
  await button(dialog(page), 'Done').click();
  expect(await field(page, 'Installer').inputValue()).toContain(name);

  await field(page, 'Serial number').fill(randomUUID());
  await page.keyboard.press('Enter');
  await choose(page, 'Model', 'Alpha 405 · 405 W');
  await button(page, 'Use this model').click();
  await textOf(page.locator('.panel-tree')).toContain('Unverified');

  const id = page.url().split('/').at(-1);
  await button(page.locator('.page-header'), 'Actions').click();
  await page.getByRole('menuitem', { name: 'Delete draft' }).click();
  await button(dialog(page), 'Delete').click();
  await heading(page, 'Projects').waitFor();
  await expect(staff.get(`/v1/solar/projects/${id}`)).rejects.toThrow('404');
});

test('a brand without panels has no solar menu or cards', async () => {
  const page = await openPortal('RETAIL_SALE', '/');
  await link(page.getByRole('navigation'), /^Leads/).waitFor();
  expect(await link(page, 'Projects').count()).toBe(0);
  expect(await heading(page, 'New registration').count()).toBe(0);
});

test("on a phone, what became of a typed serial shows above the wizard's bar", async () => {
  const { serials } = await deliver();
  const { id } = await installer.post('/v1/solar/projects', { name: 'Typed' });
  const page = await openPortal('SOLARUSER', `/registration/${id}`, PHONE);
  await field(page, 'Serial number').last().fill(serials[0]);
  await page.keyboard.press('Enter');
  await textOf(verdict(page)).toContain('Added');
  async function gap() {
    const [told, covering] = await Promise.all([verdict(page).boundingBox(), bar(page).boundingBox()]);
    return covering.y - told.y - told.height;
  }
  await expect.poll(gap).toBeGreaterThanOrEqual(0);
});
