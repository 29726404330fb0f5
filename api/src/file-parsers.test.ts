// Whatever a file holds, its reader gives rows or a Problem.
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readBanks } from './features/bank-accounts/directory/read-banks.ts';
import { readDeliveryFile } from './features/deliveries/read-delivery-file.ts';
import { readDistributorFile } from './features/distributors/read-distributor-file.ts';
import { readPostcodeLines } from './features/geocoding/postcode-lines.ts';
import { unpacked } from './features/geocoding/postcode-sources.ts';
import { readPanelFile } from './features/project-uploads/panel-spreadsheet.ts';
import { readStoreFile } from './features/store-import/read-store-file.ts';
import { languageReader, readRows } from './features/translations/read-rows.ts';
import { readTable } from './platform/spreadsheets/read-table.ts';
import { cleanCell } from './platform/spreadsheets/table.ts';
import { writeTable } from './platform/spreadsheets/write-table.ts';
import { filesInZip } from './platform/unzip.ts';
import { streamZip } from './platform/zip.ts';
import { damaged, runs, textLike, unlessRefused } from './testing/any-input.ts';
import { workbook } from './testing/workbook.ts';

const WORKBOOK = workbook([
  [
    ['name', 'city'],
    ['a', 1.5, { date: 44_927 }],
  ],
]);
const GEOJSON = [
  '{"features":[{"id":1,"geometry":{"coordinates":[13.4,52.5]},"properties":{"name":"a","address":{"city":["b"]}}}]}',
  '{"type":"Feature","geometry":{"coordinates":[[[1,2],[179,3],[-179,4]]]},"properties":null}',
];
const POSTCODES = 'DE\t10115\tBerlin\tBerlin\tBE\t\t00\tBerlin\t11000\t52.5323\t13.3846\t4\n';

const fileLike = (...samples) => textLike(samples).map((text) => Buffer.from(text));

const PARTS = unzipSync(WORKBOOK);
const workbookWithOtherXml = fc.oneof(
  ...Object.entries(PARTS).map(([name, xml]) =>
    textLike([strFromU8(xml)]).map((other) => zipSync({ ...PARTS, [name]: strToU8(other) })),
  ),
);
const anyGeometry = fc.jsonValue().map((value) => {
  const feature = { id: value, geometry: { coordinates: value }, properties: value };
  return Buffer.from(JSON.stringify({ features: [feature, value] }));
});

const isCleanTable = ({ header, rows }) =>
  [header, ...rows].every(({ cells }) => cells.every((cell) => !/[\0\p{Cs}]/u.test(cell)));

async function readPostcodes(file) {
  const lines = [];
  for await (const line of readPostcodeLines('The file', await unpacked('The file', file))) lines.push(line);
  return lines;
}
const arePostcodes = (lines) =>
  lines.every(({ fault, row }) => fault || (/^[A-Z\d]+$/.test(row.code) && Math.abs(row.lat) <= 90));

async function readTranslations(file) {
  const columns = { id: 0, language: 1, resource: 2 };
  const texts = [{ id: 'widget:a', language: 'de', resourcekey: 'a', resource: 'b', placeholders: ['{name}'] }];
  return readRows(await readTable(file, (header) => header === 'id'), columns, languageOf, texts);
}
const languageOf = languageReader({ language: 1 });

const hasNoOddNumber = (result) =>
  !JSON.stringify(result, (_, value) => (Number.isNaN(value) ? '\0' : value)).includes('\\u0000');

test.each([
  [
    'CSV',
    fileLike('sep=;\nTitle\nname;city\n"a ""b""";=1\r\n', 'name,city\n"a\nb", c|d\te'),
    readStoreFile,
    isCleanTable,
  ],
  ['a damaged workbook', damaged(WORKBOOK), readStoreFile, isCleanTable],
  ['a workbook with other XML', workbookWithOtherXml, readStoreFile, isCleanTable],
  ['GeoJSON', fc.oneof(fileLike(...GEOJSON), anyGeometry), readStoreFile, isCleanTable],
  ['postcodes', fileLike(POSTCODES, POSTCODES.replaceAll('\t', ';')), readPostcodes, arePostcodes],
  ['a damaged zip of postcodes', damaged(zipSync({ 'DE.txt': strToU8(POSTCODES) })), readPostcodes, arePostcodes],
  [
    'a bank directory',
    fileLike('BLZ;BIC;Name;Land\n10000001;TESTDEFF;Test;DE\n762;TESTCHZZXXX;Other;\n'),
    (file) => readBanks(file, 'utf-8'),
    ({ banks }) => banks.every(({ country, bankCode }) => /^[A-Z]{2}[A-Z\d]{2,}$/.test(country + bankCode)),
  ],
  [
    'translations',
    fileLike('id,language,text\nwidget:a,de-AT,Hallo {name}\nwidget:a,German,#REF!\n'),
    readTranslations,
    ({ changes, unchanged }) => unchanged >= 0 && changes.every(({ text }) => text.includes('{name}')),
  ],
  [
    'deliveries',
    fileLike('Serial number,EAN,Delivery number,Delivery date,Pmax\nSV1,4006381333931,D1,2030-01-02,405.5 W\n'),
    (file) => readDeliveryFile(file, {}),
    hasNoOddNumber,
  ],
  [
    'distributors',
    fileLike('Name,Countries\nExample,"DE; Austria"\n'),
    (file) => readDistributorFile(file, {}),
    hasNoOddNumber,
  ],
  [
    'panels',
    fileLike('Serial number,Model,Quantity\nSV1 SV2,Alpha,2\n'),
    (file) => readPanelFile(file, {}),
    hasNoOddNumber,
  ],
])('%s: any file is read or refused', async (_, files, read, holds) => {
  let readable = 0;
  const property = fc.asyncProperty(files, async (file) => {
    const result = await unlessRefused(() => read(file));
    if (result) readable++;
    return !result || holds(result);
  });
  await fc.assert(property, runs(60));
  expect(readable).toBeGreaterThan(0);
});

test.each(['csv', 'xlsx'])('a table that was written as %s reads back the same', async (format) => {
  const cell = textLike(['a,"b";c\td|e\nf', "=1+'2", '<a>&amp;_x000D_ 001']).map(cleanCell);
  const property = fc.asyncProperty(fc.array(fc.tuple(cell, cell), { maxLength: 3 }), async (pairs) => {
    const rows = pairs.map((pair) => [...pair, 'end']);
    const file = await writeTable([['one', 'two', 'three'], ...rows], format);
    const table = await readTable(file, (header) => ['one', 'two', 'three'].includes(header));
    expect(table.rows.map(({ cells }) => cells)).toEqual(rows);
  });
  await fc.assert(property, runs(40));
});

test('a zip that was written reads back the same', async () => {
  const entry = fc.record({ filename: fc.stringMatching(/^[a-zä日 ]{1,9}\.pdf$/), content: fc.uint8Array() });
  const property = fc.asyncProperty(fc.array(entry), async (entries) => {
    const files = await filesInZip(Buffer.concat(await streamZip(entries).toArray()));
    const read = files.map(async (file) => ({ filename: file.name, content: new Uint8Array(await file.unpack()) }));
    expect(await Promise.all(read)).toEqual(entries);
  });
  await fc.assert(property, runs(20));
});
