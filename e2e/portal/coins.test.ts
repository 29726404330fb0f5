import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { expectAccessible as runAxe } from '../support/axe.ts';
import { apiAs, newUser, uniqueEmail } from './support/demo.ts';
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
  rowAction,
  rows,
  textOf,
  toast,
} from './support/portal.ts';

const STAFF = 'SOLARMANUFCT';

/** In a country without a programme, with 4.05 kWp by count and one panel that no delivery has. */
async function installerInUruguay() {
  const staff = apiAs(STAFF);
  const name = `Sol del Plata ${randomUUID().slice(0, 4)}`;
  const address = { street: 'Rambla', nr: '1', zipcode: '11000', city: 'Montevideo', country: 'UY' };
  const { id } = await staff.post('/v1/partners', { displayname: name, address, relation: { erpusage: 'RCSP' } });
  const [distributor] = (await staff.get('/v1/solar/distributors')).list;
  const register = (project, systemSize, panel) =>
    staff.post('/v1/solar/projects/create-and-register', {
      installerID: id,
      name: project,
      systemSize,
      installationPlace: 'ROOFTOP',
      installationType: 'RESIDENTIAL',
      installationDate: new Date().toISOString().slice(0, 10),
      distributorID: distributor.id,
      consumer: { person: { firstname: 'Ana', lastname: 'Silva', email: uniqueEmail() } },
      installationSite: { address: { ...address, street: project } },
      panels: [{ model: 'Alpha 405', ...panel }],
    });
  await register('Casa Pocitos', 5, { quantity: 10 });
  await register('Casa Carrasco', 0.405, { serialnumber: randomUUID() });
  return { id, name };
}

test('staff open a programme and manage the coins, and the installer finds them on a phone', async () => {
  const installer = await installerInUruguay();
  const staff = await openPortal(STAFF, '/programmes');
  await button(staff, 'Add programme').click();
  await field(dialog(staff), 'Name').fill('Select Sur');
  await choose(dialog(staff), 'Copy the rules of', 'REC Select EMEA');
  await button(dialog(staff), 'Add programme').click();
  await heading(staff, 'Select Sur').waitFor();
  await staff.getByRole('switch', { name: /^Active/ }).check();
  await field(staff.getByRole('group', { name: 'Rate 1' }), 'Coins per kWp').fill('10');
  await choose(staff, 'Countries', 'Uruguay');
  await expectAccessible(staff, 'programme editor', 'main');
  await button(staff, 'Save').click();
  await textOf(dialog(staff)).toContain('Coins granted 40.5');
  await runAxe(staff, 'effect of a change', '[role=dialog]');
  await button(dialog(staff), 'Save and grant coins').click();
  await toast(staff, 'Saved.').waitFor();

  await link(staff, /^Coin management/).click();
  await staff.getByRole('tab', { name: /^On hold/ }).click();
  await staff.getByRole('searchbox').fill(installer.name);
  await rowAction(rows(staff, installer.name), 'Release coins');
  await button(dialog(staff), 'Release coins').click();
  await toast(staff, 'The coins have been credited.').waitFor();

  await button(staff, 'Import opening balances').click();
  const buffer = Buffer.from(`Partner;Coins;Expires on\n${installer.name};100;2099-03-31`);
  await dialog(staff).locator('input[type=file]').setInputFiles({ name: 'balances.csv', mimeType: 'text/csv', buffer });
  await textOf(dialog(staff)).toContain('Change of all balances together: +100');
  await button(dialog(staff), /^Import/).click();
  await button(dialog(staff), 'Done').click();

  await staff.getByRole('tab', { name: 'Partners' }).click();
  await staff.getByRole('searchbox').fill(installer.name);
  await link(staff, installer.name).click();
  await button(staff, 'Adjust coins').click();
  await dialog(staff).getByText('Debit', { exact: true }).click();
  await field(dialog(staff), 'Coins').fill('500');
  await field(dialog(staff), 'Reason').fill('Counted twice');
  await button(dialog(staff), 'Debit coins').click();
  await textOf(dialog(staff)).toContain('The balance is too low for this.');
  await expectAccessible(staff, 'manual transaction', '[role=dialog]');
  await field(dialog(staff), 'Coins').fill('4.55');
  await button(dialog(staff), 'Debit coins').click();
  await textOf(rows(staff, 'Counted twice')).toContain('-4.55 140');
  await button(staff, 'Set level').click();
  await choose(dialog(staff), 'Level', 'Gold');
  await button(dialog(staff), 'Save').click();
  await textOf(staff.locator('main')).toContain('Gold Set by the brand');
  await button(staff, 'Membership').click();
  await dialog(staff).getByRole('radio', { name: 'In no programme' }).check();
  await textOf(dialog(staff)).toContain('This changes no coins');
  await expectAccessible(staff, 'membership');

  const user = await newUser(STAFF, { roles: ['SOLARADMIN'], partnerID: installer.id });
  const phone = await openPortal(user, '/', PHONE);
  await textOf(dialog(phone, 'Welcome to Select Sur')).toContain('You already have 140 RECoins.');
  await expectAccessible(phone, 'welcome', '[role=dialog]');
  await button(dialog(phone), 'Read the terms').click();
  await textOf(phone.getByRole('note')).toContain('The terms must be accepted');
  await expectAccessible(phone, 'terms', 'main');
  await button(phone, 'Accept the terms').click();
  await phone.getByText(/^Accepted on/).waitFor();
  expect(await phone.getByRole('note').count()).toBe(0);

  await phone.getByRole('tab', { name: 'Statement' }).click();
  await link(phone, 'Casa Pocitos').waitFor();
});
