import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { apiAs, mailTo, uniqueEmail } from './support/demo.ts';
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

const staff = apiAs('SYSADMIN');
const uniqueName = () => `Shop${randomUUID().slice(0, 6)}`;
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const storesNamed = async (name) => (await staff.get(`/v1/stores?q=${name}`)).list;
const isFound = async (name) => (await apiAs().get(`/v1/consumer/trader?q=${name}`)).total > 0;

function deleteAfterwards(name) {
  onTestFinished(async () => {
    for (const { id } of await storesNamed(name)) await staff.delete(`/v1/stores/${id}`);
  });
}

test('on a phone, a partner adds a store with its hours, and learns why it is not on the map', async () => {
  const name = uniqueName();
  deleteAfterwards(name);
  const page = await openPortal('RETAIL_ADMIN', '/stores/new', PHONE);
  const day = (weekday) => page.getByRole('group', { name: weekday });
  await field(page, 'Name').fill(name);
  await field(page, 'City').fill('Erfurt');
  await field(page, 'Postcode').fill('12');
  await choose(page, 'Services', /deliver/i);

  await day('Monday').getByRole('switch').check();
  await field(day('Monday'), 'Closes').fill('12:00');
  await button(day('Monday'), 'Add hours').click();
  await button(day('Monday'), 'Copy to').click();
  await page.getByRole('menuitem', { name: 'Monday to Friday' }).click();
  await field(day('Thursday'), 'Closes').last().fill('10:00');
  await textOf(day('Friday')).toContain('overlap');
  await field(day('Thursday'), 'Closes').last().fill('02:00');
  await textOf(day('Thursday')).toContain('Closes the next day');
  await button(page, 'Add closed dates').click();
  await field(dialog(page), 'First day').fill('2030-12-31');
  await field(dialog(page), 'Last day').fill('2031-01-01');
  await field(dialog(page), 'Every year').check();
  await button(dialog(page), 'Add').click();
  await textOf(page.locator('.card-preview')).toMatch(new RegExp(`${name}.*Erfurt.*Thursday 09:00–12:00 13:00–02:00`));

  await button(page, 'Add store').click();
  await page.locator('[data-path="address.zipcode"][aria-invalid=true]').waitFor();
  await field(page, 'Postcode').fill('');
  await button(page, 'Add store').click();
  await heading(page, name).waitFor();
  await expectAccessible(page, 'a store', 'main');
  const [store] = await storesNamed(name);
  expect(store).toMatchObject({
    listed: true,
    precision: 'city',
    closedDates: ['12-31', '01-01'],
    services: ['DELIVERYSERVICE'],
  });
  expect(store.openingtimes).toHaveLength(10);
  expect(store.openingtimes).toContainEqual({
    dayOfWeek: 4,
    openingHour: 13,
    openingMinutes: 0,
    closingHour: 2,
    closingMinutes: 0,
  });

  await page.getByRole('switch', { name: 'Show in the locator' }).click();
  await link(page, 'Why am I not on the map?').click();
  await textOf(page.getByRole('tabpanel').getByRole('listitem').first()).toContain('Switched off');
  await expect.poll(() => isFound(name)).toBe(false);
  await expectAccessible(page, 'listing rules', 'main');
  await page.getByRole('tabpanel').getByRole('switch').click();
  await page.getByText('The store meets every rule').waitFor();
  await expect.poll(() => isFound(name)).toBe(true);
  await page.getByRole('tab', { name: 'History' }).click();
  await expect.poll(() => rows(page).count()).toBe(3);
});

test('a moved pin is exact, and saving keeps what someone else changed meanwhile', async () => {
  const name = uniqueName();
  deleteAfterwards(name);
  const { id, address } = await staff.post('/v1/stores', {
    displayname: name,
    address: { country: 'DE', city: 'Erfurt' },
  });
  const page = await openPortal('SYSADMIN', `/store/${id}`, { map: true });
  await page.getByRole('button', { name: /^Position/ }).press('Shift+ArrowUp');
  await staff.patch(`/v1/stores/${id}`, { description: 'From elsewhere' });
  await button(page, 'Save').click();
  await toast(page, 'Saved.').waitFor();
  const moved = await staff.get(`/v1/stores/${id}`);
  expect(moved).toMatchObject({ precision: 'exact', description: 'From elsewhere' });
  expect(moved.address.lat).toBeGreaterThan(address.lat);

  await button(page, 'Place by address').click();
  await button(page, 'Save').click();
  await expect.poll(() => staff.get(`/v1/stores/${id}`)).toMatchObject({ precision: 'city', address });
});

test('staff import a list, place it by postcode, and hide, merge and delete its stores', async () => {
  const name = uniqueName();
  deleteAfterwards(name);
  const list = `ID;Xyz;Postcode;City\n${name}1;${name} A;9490;Vaduz\n${name}2;${name} B;9490;Vaduz\n${name}3;;9490;Vaduz\n`;
  const page = await openPortal('SYSADMIN', '/imports');
  await page.locator('input[type=file]').setInputFiles(file('list.csv', list));
  await page.getByText('New stores need a column for the name.').waitFor();
  await field(page, 'Xyz').selectOption('name');
  await choose(page.locator('.columns'), 'Country', 'Liechtenstein');
  await expectAccessible(page, 'columns', 'main');
  await button(page, 'Show the preview').click();
  await textOf(rows(page)).toContain('Row 4 Rejected The name is missing.');
  await expectAccessible(page, 'preview', 'main');
  expect(await storesNamed(name)).toEqual([]);
  await button(page, 'Download rows to mend').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Rejected rows (CSV)' }).click();
  expect(await readText(await (await download).createReadStream())).toMatch(
    new RegExp(`${name}3.*The name is missing`),
  );
  await button(page, 'Import').click();
  await button(page, 'Show the stores').click();

  await link(page, 'Rough pins').click();
  await button(page.locator('section', { hasText: 'Liechtenstein' }), 'Load postcodes').click();
  await expectAccessible(page, 'postcodes', '[role=dialog]');
  const lat = 47.13 + Math.round(Math.random() * 1000) / 100_000;
  await dialog(page)
    .locator('input[type=file]')
    .setInputFiles(file('LI.txt', `LI\t9490\tVaduz\t\t\t\t\t\t\t${lat}\t9.52\t4\n`));
  await button(dialog(page), 'Place again').click();
  await page.getByText('2 of 2 got a better pin').waitFor();
  await link(page, 'Middle of the postcode: 2').click();

  const selectAll = () => page.getByLabel('Select all on this page').check();
  await selectAll();
  await button(page, 'Hide').click();
  await expect.poll(() => rows(page, 'Hidden by the brand').count()).toBe(2);
  await selectAll();
  await button(page, 'Restore').click();
  await expect.poll(() => rows(page, 'On the map').count()).toBe(2);
  await selectAll();
  await button(page, 'Merge').click();
  await dialog(page).getByLabel(`${name} B`).check();
  await expectAccessible(page, 'merge', '[role=dialog]');
  await button(dialog(page), 'Merge').click();
  await expect.poll(() => rows(page).count()).toBe(1);
  await rowAction(rows(page, `${name} B`), 'Delete');
  await button(dialog(page), 'Delete').click();
  await toast(page, 'Stores deleted: 1').waitFor();
  expect(await storesNamed(name)).toEqual([]);
});

test('a list at a private address is not fetched, by hand or on a schedule, and the report says why', async () => {
  let requests = 0;
  const host = createServer((_, response) => response.end(`${++requests}`)).listen(0, '127.0.0.1');
  onTestFinished(() => void host.close());
  await once(host, 'listening');
  const [name, email, url] = [uniqueName(), uniqueEmail(), `http://localhost:${host.address().port}/list.csv`];
  const schedule = { frequency: 'DAILY', hour: 5, timeZone: 'UTC', enabled: false };
  await staff.post('/v1/saved-imports', { name, url, recipients: [], ...schedule });

  const page = await openPortal('SYSADMIN', '/imports?tab=saved');
  await field(page, 'Address of the list').fill(url);
  await button(page, 'Fetch').click();
  await textOf(page.getByRole('alert')).toContain('private network');
  await button(page, name).click();
  await field(dialog(page), 'Send the report to').fill(email);
  await field(dialog(page), 'Send the report to').press('Enter');
  await expectAccessible(page, 'schedule', '[role=dialog]');
  await button(dialog(page), 'Save').click();
  await rowAction(rows(page, name), 'Run now');
  await heading(page, name).waitFor();
  await textOf(page.getByRole('alert')).toContain('private network');
  expect((await mailTo(email)).text).toContain('private network');
  expect(requests).toBe(0);
});
