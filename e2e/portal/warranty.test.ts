import { randomUUID } from 'node:crypto';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { pagesOf } from '../../api/src/testing/pdf.ts';
import { apiAs, mailTo, SERVER, uniqueEmail } from './support/demo.ts';
import {
  button,
  choose,
  dialog,
  downloaded,
  expectAccessible,
  field,
  heading,
  openPortal,
  PHONE,
  rowAction,
  rows,
  textOf,
  toast,
} from './support/portal.ts';

const BRAND = 'solvane';

async function register() {
  const installer = apiAs('SOLARADMIN');
  const mark = randomUUID().slice(0, 8);
  const [company, serial, email] = [`Farm ${mark}`, `W-${mark}`, uniqueEmail()];
  const [distributor] = (await installer.get(`/v1/solar/distributors?brand=${BRAND}`)).list;
  const { id } = await installer.post(`/v1/solar/projects/create-and-register?brand=${BRAND}`, {
    name: company,
    systemSize: 0.405,
    installationPlace: 'ROOFTOP',
    installationType: 'COMMERCIAL',
    installationDate: new Date().toISOString().slice(0, 10),
    distributorID: distributor.id,
    consumer: { company, language: 'en', person: { email } },
    installationSite: { address: { street: `Lane ${mark}`, nr: '1', zipcode: '10115', city: 'Berlin', country: 'DE' } },
    panels: [{ serialnumber: serial, model: 'Alpha 405' }],
    sendToConsumer: false,
  });
  return { id, company, serial, email };
}

test('staff give a family its own years, which the next certificate has on paper, by mail and in public', async () => {
  onTestFinished(() => apiAs('SOLARMANUFCT').delete(`/v1/settings/certificates.warranty?brand=${BRAND}`));
  const page = await openPortal('SOLARMANUFCT', '/warranty-terms');
  await choose(page, 'Give a product family its own years', 'Alpha');
  for (const standing of ['Not certified', 'Certified installer']) {
    await field(page, `Alpha: ${standing}, up to 25 kWp: Power`).fill('33');
  }
  await expectAccessible(page, 'warranty terms', 'main');
  await button(page, 'Save').click();
  await toast(page, /saved/i).waitFor();

  const { company, serial, email } = await register();
  await page.goto(`${SERVER}/portal/certificates?q=${serial}`);
  const archive = unzipSync(await downloaded(button(page, 'Download all')));
  const [[front], ...others] = await Promise.all(Object.values(archive).map(pagesOf));
  expect(others).toEqual([]);
  expect(front).toContain(company);
  expect(front).toContain('33 years');

  await rowAction(rows(page, company), 'Send');
  await expectAccessible(page, 'send dialog', '[role=dialog]');
  await button(dialog(page), 'Send').click();
  await mailTo(email, /warranty certificate/);

  await page.goto(/http\S+\/verify\/\S+/.exec(front)[0]);
  await heading(page, 'This certificate is valid').waitFor();
  await expectAccessible(page, 'public check');
});

test('an installer makes a claim on a phone, answers a question, and a reviewer accepts it', async () => {
  const { id, serial } = await register();
  const phone = await openPortal('SOLARADMIN', `/claims/new?projectID=${id}`, PHONE);
  const serials = field(phone, 'Affected panels');
  for (const typed of [serial, 'OTHER-1']) {
    await serials.fill(typed);
    await serials.press('Enter');
  }
  await field(phone, 'Description').fill('No <b>output</b> since May');
  const file = { name: 'curve.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n%%EOF\n') };
  await phone.locator('input[type=file]').setInputFiles(file);
  await button(phone, 'Submit claim').click();
  await textOf(phone.locator('main')).toContain('Not panels of this project: OTHER-1');
  await expectAccessible(phone, 'new claim', 'main');
  await serials.press('Backspace');
  await button(phone, 'Submit claim').click();
  await heading(phone, /Electrical fault/).waitFor();

  const desk = await openPortal('SOLARMANUFCT', `/claims?q=${serial}`);
  await rows(desk).getByRole('link').click();
  await textOf(desk.locator('main')).toMatch(/No <b>output<\/b> since May.*curve\.pdf/);
  await choose(desk, 'Next step', 'Ask for information');
  await field(desk, 'Message').fill('Which inverter?');
  await button(desk, 'Ask for information').click();
  await textOf(desk.locator('.conversation')).toContain('Which inverter?');
  await expectAccessible(desk, 'claim', 'main');

  await phone.reload();
  await field(phone, 'Your answer').fill('A Wave 8');
  await button(phone, 'Send').click();
  await textOf(phone.locator('.page-header')).toContain('In review');
  await choose(desk, 'Next step', 'Accept');
  await button(desk, 'Accept').click();
  await textOf(desk.locator('.conversation')).toMatch(/A Wave 8.*Accepted/);
});
