import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { button, downloadBy, expectAccessible, heading, link, openPortal, rows, textOf } from './support/portal.ts';

const tag = randomUUID().slice(0, 6).toUpperCase();

test('an installer uploads projects, answers the question about dates, and mends the failed row', async () => {
  const page = await openPortal('SOLARUSER', '/mass-upload');
  const send = (name, content) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
  async function saveCsv(menu) {
    await button(page, menu).click();
    const file = await downloadBy(page.getByRole('menuitem', { name: 'CSV' }));
    return text(await file.createReadStream());
  }

  const headers = (await saveCsv('Americas template')).trim().split(',');
  const line = (name, zipcode) => {
    const cells = {
      ...{ 'Project name': name, 'Owner last name': 'Example', 'Owner street': name, 'Owner postal code': zipcode },
      ...{ 'Owner country': 'Germany', 'Panel count': 2, 'Panel type': 'Alpha', 'Watt class': 405 },
      ...{ 'Operation start': '03/04/2025', 'Panel serials': `${name}-1 ${name}-2` },
    };
    return headers.map((header) => cells[header] ?? '');
  };
  await send('april.csv', [headers, line(`Roof${tag}`, '10115'), line(`Barn${tag}`, 'none')].join('\n'));
  await textOf(rows(page, `Roof${tag}`)).toContain('The day or the month may come first');
  await expectAccessible(page, 'a preview', 'main');
  await page.getByRole('radio', { name: '3 April (day first)' }).click();
  await button(page, 'Register 1 project').click();
  await textOf(rows(page, `Roof${tag}`)).toContain('Registered');
  await textOf(rows(page, `Barn${tag}`)).toContain('not a postcode');

  const failed = await saveCsv('Failed rows');
  expect(failed).not.toContain(`Roof${tag}`);
  await link(page.getByRole('main'), 'Mass upload').click();
  await textOf(rows(page, 'april.csv').first()).toContain('Done');
  await send('mended.csv', failed.replace(',none,', ',10115,'));
  await button(page, 'Register 1 project').click();
  await link(page, `Row 2 · Barn${tag}`).click();
  await heading(page, `Barn${tag}`).waitFor();
});
