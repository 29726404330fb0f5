import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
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

const tag = randomUUID().slice(0, 6).toUpperCase();

test('a distributor imports a delivery, an installer looks it up, and the distributor deletes it', async () => {
  const page = await openPortal('SOLARDIST', '/deliveries');
  await button(page, 'Import').click();
  const file = `Lieferschein;Palette;Seriennummer;Modell;Pmpp
D${tag};P${tag};${tag}-1;Alpha 405;406,2
D${tag};P${tag};${tag}-2;Alpha 405;407,9
D${tag};P${tag};6,93217E+12;Alpha 405;405`;
  await dialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(file) });
  await textOf(dialog(page)).toContain('cut off digits');
  await button(page, 'Import 2 rows').click();
  await button(page, 'Done').click();
  await link(page, `D${tag}`).click();
  await textOf(rows(page, `${tag}-2`)).toContain('407.9');
  await expectAccessible(page, 'a delivery');

  const phone = await openPortal('SOLARUSER', '/flash-data', PHONE);
  await field(phone, 'Serial number').fill(`p${tag}`);
  await phone.keyboard.press('Enter');
  await heading(phone, '2 panels').waitFor();
  await expectAccessible(phone, 'flash data');
  await button(phone, 'Export').click();
  const report = await downloadBy(phone.getByRole('menuitem', { name: 'CSV' }));
  expect(await text(await report.createReadStream())).toContain(`${tag}-1,,D${tag},P${tag},,Alpha 405,,406.2`);

  await button(page, 'Delete').click();
  await button(dialog(page), 'Delete').click();
  await toast(page, 'The delivery is deleted').waitFor();
});

test('an installer names an unlisted distributor as their default, and staff merge it into a listed one', async () => {
  const phone = await openPortal('SOLARUSER', '/default-distributor', PHONE);
  await button(phone, 'Not listed?').click();
  await field(dialog(phone), 'Name').fill(`Nordlicht ${tag}`);
  await button(phone, 'Use this distributor').click();
  await expect.poll(() => field(phone, 'Distributor').inputValue()).toBe(`Nordlicht ${tag} (in review)`);
  await button(phone, 'Save').click();
  await toast(phone, /saved/i).waitFor();

  const page = await openPortal('SOLARMANUFCT', '/distributors');
  await rowAction(rows(page, tag), 'Merge');
  await choose(dialog(page), 'Merge into', 'Nordlicht Solar Wholesale');
  await expectAccessible(page, 'merging distributors');
  await button(dialog(page), 'Merge').click();
  await toast(page, 'Merged into').waitFor();
  await link(page, 'Nordlicht Solar Wholesale').click();
  await textOf(rows(page)).toContain('Sydney');

  await phone.reload();
  await expect.poll(() => field(phone, 'Distributor').inputValue()).toBe('Nordlicht Solar Wholesale');
});

test('staff add a distributor and link an installer to it', async () => {
  const page = await openPortal('SOLARMANUFCT', '/distributors');
  await button(page, 'Add distributor').click();
  await field(dialog(page), 'Name').fill(`New ${tag}`);
  await choose(dialog(page), 'Countries', 'Norway');
  await button(dialog(page), 'Save').click();
  await link(page, `New ${tag}`).click();
  await button(page, 'Link installer').click();
  await choose(dialog(page), 'Installer', 'Nordlicht Solar Wholesale');
  await button(dialog(page), 'Save').click();
  await textOf(rows(page)).toContain('Nordlicht Solar Wholesale');
  await expectAccessible(page, 'a distributor');
});
