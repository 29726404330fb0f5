import { buffer as readAll } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { apiAs, mailTo, newUser } from './support/demo.ts';
import {
  button,
  dialog,
  downloadBy,
  expectAccessible,
  field,
  openPortal,
  PHONE,
  rows,
  textOf,
  toast,
} from './support/portal.ts';

test('an accountant has an account verified, and changes it with a TAN', async () => {
  const name = `Bank test ${Date.now()}`;
  const address = { street: 'Torstraße', nr: '1', zipcode: '10119', city: 'Berlin', country: 'DE' };
  const partner = await apiAs('RMANUFCT').post('/v1/partners', { displayname: name, address });
  const accountant = await newUser('RMANUFCT', { partnerID: partner.id, roles: ['RETAIL_ACCOUNTING'] });

  const page = await openPortal(accountant, '/bank-account', PHONE);
  await button(page, 'Add bank account').click();
  await field(page, 'Account owner').fill('Müller & Söhne GmbH');
  await field(page, 'IBAN').fill('de89 3704 0044 0532 0130 00');
  await field(page, 'BIC').fill('cobadeff');
  await expectAccessible(page, 'new bank account', '[role=dialog]');
  await button(dialog(page), 'Save').click();

  const letter = await downloadBy(button(page, 'Download letter'));
  const buffer = await readAll(await letter.createReadStream());
  await page.locator('[type=file]').first().setInputFiles({ name: 'signed.pdf', mimeType: 'application/pdf', buffer });
  await textOf(page.locator('.attachments')).toContain('signed.pdf');
  await page.getByLabel('The letter is signed').check();
  await expectAccessible(page, 'letter of identification', 'main');
  await button(page, 'Submit for verification').click();
  await page.getByText('Your letter is being checked').waitFor();

  const review = await openPortal('BACKOFFICEREV', '/ibvs');
  await textOf(rows(review, name)).toContain('DE•• •••• 3000');
  await rows(review, name).getByRole('link').click();
  const signed = await downloadBy(button(review, 'signed.pdf'));
  expect((await readAll(await signed.createReadStream())).equals(buffer)).toBe(true);
  await expectAccessible(review, 'bank verification', 'main');
  await button(review, 'Verify').click();
  await toast(review, 'The account is verified').waitFor();
  await mailTo(accountant.username, /Your bank account is verified/);

  await page.reload();
  await textOf(page.locator('.page-header')).toContain('Verified');
  await button(page, 'Change account').click();
  await field(page, 'IBAN').fill('DE06999100000000004711');
  await textOf(dialog(page)).toContain('Spreeufer Bank');
  await button(page, 'Request a TAN').click();
  await field(page, 'TAN').fill((await mailTo(accountant.username, /Your TAN/)).text.match(/^\d{6}$/m)[0]);
  await button(dialog(page), 'Save').click();
  await textOf(page.locator('.page-header')).toContain('Letter needed');
});
