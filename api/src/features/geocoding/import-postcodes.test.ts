import { once } from 'node:events';
import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MEGABYTE } from '../../platform/sizes.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { importPostcodes } from './import-postcodes.ts';
import { locate } from './locate.ts';

const row = (code, place, lat = 51.05, country = 'DE') =>
  [country, code, place, 'Sachsen', 'SN', '', '', '', '', lat, 13.73, 4].join('\t');
const TABLE = `${row('01067', 'Dresden')}\n${row('01069', 'Dresden', 51.04)}\n`;
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const ZIP = zipOf({ 'readme.txt': 'About this table', 'DE.txt': TABLE });

const mirror = createServer(({ url }, response) => {
  if (url === '/zip/DE.zip') response.end(ZIP);
  else if (url === '/zip/CH.zip') response.destroy();
  else response.writeHead(404).end();
});
let installation: Installation;
let folder: string;
beforeAll(async () => {
  installation = await openInstallation();
  folder = await mkdtemp(join(tmpdir(), 'dealerhub-postcodes-'));
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
});
afterAll(async () => {
  mirror.close();
  await installation.close();
  await rm(folder, { recursive: true });
});

const run = (...sources) =>
  installation.run('import postcodes', { sources, folder, baseUrl: `http://127.0.0.1:${mirror.address().port}/zip` });
async function importFile(content) {
  await writeFile(join(folder, 'table'), content);
  return run('table');
}
const latitudeOf = async (zipcode, country = 'DE') =>
  (await locate(installation.platform, { country, zipcode })).places[0]?.latitude;
const storedRows = () =>
  installation.db
    .selectFrom('postcodes')
    .select(['code', 'place', 'state', 'lat', 'lng'])
    .where('code', 'like', '0106%')
    .orderBy('code')
    .execute();
const EXPECTED = [
  { code: '01067', place: 'Dresden', state: 'SN', lat: 51.05, lng: 13.73 },
  { code: '01069', place: 'Dresden', state: 'SN', lat: 51.04, lng: 13.73 },
];

test.each([
  ['as it is', TABLE],
  ['zipped', ZIP],
  ['zipped on a Mac', zipOf({ 'DE/DE.txt': TABLE, '__MACOSX/DE/._DE.txt': 'x' })],
  ['with a BOM, CRLF and blank rows', `\uFEFF${TABLE.replaceAll('\n', '\r\n\r\n')}`],
  ['with a title and a header', `Postcodes\ncountry code\tpostal code\n${TABLE}`],
  ['saved by a German spreadsheet', TABLE.replaceAll('\t0', '\t').replaceAll('\t', ';').replaceAll('.', ',')],
  ['as quoted CSV', TABLE.replace(/[^\t\n]+/g, '"$&"').replaceAll('\t', ',')],
])('a table %s gives the same rows, however often it is imported', async (_, content) => {
  expect(await importFile(content)).toBe('DE: imported 2 postcodes from 2 rows.');
  expect(await storedRows()).toEqual(EXPECTED);
});

test('a country code is downloaded', async () => {
  await importFile(row('04109', 'Leipzig'));
  expect(await run('de')).toBe('DE: imported 2 postcodes from 2 rows.');
  expect(await storedRows()).toEqual(EXPECTED);
});

test("an import replaces its own countries' tables, built in or not, and no other", async () => {
  await importFile(TABLE + row('1110', 'Wien', 48.16, 'AT'));
  await importFile(`${row('04109', '"Neu" Leipzig', 51.34)}\n${row('33181', 'Miami', 25, 'US')}`);
  expect([await latitudeOf('01067'), await latitudeOf('04109'), await latitudeOf('1110', 'AT')]).toEqual([
    undefined,
    51.34,
    48.16,
  ]);
  expect([await latitudeOf('33181', 'US'), await latitudeOf('02134', 'US')]).toEqual([25, undefined]);
});

test('searches see the old table until the new one is whole', async () => {
  await importFile(TABLE);
  const bytes = Buffer.from(Array.from({ length: 12_000 }, (_, index) => row(20_000 + index, 'Ort', 50)).join('\n'));
  let midway: Promise<unknown>;
  await importPostcodes(installation.db, { source: 'large', bytes }, new Date(), () => {
    midway = Promise.all([latitudeOf('01067'), latitudeOf('20000')]);
  });
  expect(await midway).toEqual([51.05, undefined]);
  expect([await latitudeOf('01067'), await latitudeOf('31999')]).toEqual([undefined, 50]);
});

test('of two imports at once, one stays whole', async () => {
  await writeFile(join(folder, 'a.txt'), TABLE);
  await writeFile(join(folder, 'b.txt'), TABLE);
  await Promise.all([run('a.txt'), run(join(folder, 'b.txt'))]);
  expect(await storedRows()).toEqual(EXPECTED);
});

test('a few bad rows are skipped, and named', async () => {
  expect(await importFile(`${row('01070', 'Dresden', 51, 'DE.')}\n${TABLE}`)).toContain('Line 1: it does not start');
  expect(await importFile(TABLE + row('01070', 'Dresden', ''))).toContain(
    'Line 3: columns 10 and 11 hold no latitude and longitude.',
  );
  expect(await storedRows()).toEqual(EXPECTED);
});

describe('a refusal names the cause and keeps the old table', () => {
  beforeAll(() => importFile(TABLE));

  async function expectRefusal(attempt, message) {
    await expect(attempt).rejects.toMatchObject({
      code: 'unusable_postcodes',
      message: expect.stringContaining(message),
    });
    expect(await storedRows()).toEqual(EXPECTED);
  }

  test.each([
    ['It has no postcodes', ''],
    ['It has no postcodes', 'name;lat;lng\nShop;51;13\n'],
    ['Line 1: it has 3 columns, not 12', 'DE\t01067\tDresden\n'],
    [
      '200 of its 1300 rows cannot be read',
      `${row('01068', 'Ort')}\n`.repeat(1100) + `${row('01068', 'Ort', 91)}\n`.repeat(200),
    ],
    ['Save it as UTF-8', Buffer.from(row('80331', 'München'), 'latin1')],
    ['Save it as UTF-8', Buffer.from(TABLE, 'utf16le')],
    ['It is no GeoNames table', 'DE,01067,"Dresden'],
    ['The zip is damaged', ZIP.subarray(0, 100)],
    ['It holds no .txt file', zipOf({ 'readme.txt': 'Nothing else' })],
    ['It holds several tables', zipOf({ 'DE.txt': TABLE, 'AT.txt': TABLE })],
  ])('%s', (message, content) => expectRefusal(importFile(content), message));

  test.each([
    ['missing.txt', 'There is no file'],
    ['.', 'It cannot be read'],
    ['UK', 'no ISO 3166 country code'],
    ['AE', 'answered 404. It has no postcodes for this country.'],
    ['CH', 'could not be downloaded'],
  ])('%s: %s', (source, message) => expectRefusal(run(source), message));

  test('too large, as a file or once unpacked', async () => {
    const size = 65 * MEGABYTE;
    await expectRefusal(importFile(zipSync({ 'DE.txt': new Uint8Array(size) }, { level: 1 })), 'more than 64 MB');
    await writeFile(join(folder, 'large.txt'), TABLE);
    await truncate(join(folder, 'large.txt'), size);
    await expectRefusal(run('large.txt'), 'more than 64 MB');
  });
});
