import { randomBytes } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { workbook } from '../../testing/workbook.ts';
import { MEGABYTE } from '../sizes.ts';
import { readIdentifier, readList, Unreadable, writeList } from './cells.ts';
import { findColumns, knowsHeaders, unusedColumns } from './columns.ts';
import { dateReader } from './dates.ts';
import { readTable } from './read-table.ts';
import { LIMITS } from './table.ts';
import { writeTable } from './write-table.ts';

const HEADERS = { name: ['name'], size: ['size', 'Größe'] };
const knows = knowsHeaders(HEADERS, {});
const read = (content) => readTable(Buffer.from(content), knows);
const numbered = ({ rows }) => rows.map(({ number, cells }) => [number, ...cells]);

describe('reading a table', () => {
  it.each([',', ';', '\t', '|', ', '])('finds the separator %j below a title with commas', async (separator) => {
    const text = 'Parts, sizes, and more, 2030\n\nname~size\n"a,\nb"~"1,5"\n~\nname~size\n~3\n'.replaceAll(
      '~',
      separator,
    );
    expect(numbered(await read(text))).toEqual([
      [4, 'a,\nb', '1,5'],
      [7, '', '3'],
    ]);
  });

  it('numbers rows as Excel does below a line that names the separator', async () => {
    expect(numbered(await read('sep=;\r\nname;size\r\n5" pipe;="007"'))).toEqual([[2, '5" pipe', '007']]);
  });

  it('takes the sheet with the known headers', async () => {
    const table = await read(workbook([[['Read me first']], [[], ['name', 'size'], [], ['a', 0.1 + 0.2]]]));
    expect([numbered(table), table.skippedSheets]).toEqual([[[4, 'a', '0.3']], ['Sheet1']]);
  });

  it.each([
    ['Windows-1252', Buffer.from('name\nMüller', 'latin1'), /CSV UTF-8/],
    ['UTF-16', Buffer.from('name\nMiller', 'utf16le'), /CSV UTF-8/],
    ['nothing', '\n\n', /empty/],
    ['an open quotation mark', 'name,size\na,1\n"b,2\nc,3', /Row 3 has a quotation mark/],
    [
      'an open quotation mark in a long file',
      `name\n"b${'\nc'.repeat(MEGABYTE)}`,
      /Row 2 is longer than 1 MB, or has a quot/,
    ],
    ['half a workbook', workbook([[['name']]]).subarray(0, 300), /damaged/],
    ['another ZIP file', zipSync({ 'a.txt': strToU8('a') }), /not an XLSX workbook/],
  ])('says what is wrong with %s', async (_, content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  it('refuses files past the limits', async () => {
    await expect(read(Buffer.alloc(LIMITS.fileMegabytes * MEGABYTE + 1))).rejects.toThrow('more than 50 MB');
    await expect(read(`name\n${'a\n'.repeat(LIMITS.rows + 1)}`)).rejects.toThrow('more than 200,000 rows');
    await expect(read(`name${',a'.repeat(LIMITS.columns)}`)).rejects.toThrow('more than 200 columns');
    await expect(read(workbook([[['name'], Object.assign([], { 16000: 'far' })]]))).rejects.toThrow('200 columns');
    await expect(read(workbook([Object.assign([['name']], { 999999: ['far'] })]))).rejects.toThrow('200,000 rows');

    const huge = Buffer.from(zipSync({ 'xl/sheet.xml': randomBytes(MEGABYTE) }));
    const UNPACKED_SIZE = huge.lastIndexOf('PK\u0001\u0002') + 24;
    huge.writeUInt32LE(LIMITS.unpackedMegabytes * MEGABYTE + 1, UNPACKED_SIZE);
    await expect(read(huge)).rejects.toThrow('more than 250 MB unpacked');
  });
});

describe('finding columns', () => {
  it('ignores case, accents, punctuation and units', async () => {
    const table = await read('N.A.M.E. *,GROESSE [mm],colour,empty\na,1,red,');
    const columns = findColumns(table, HEADERS, {});
    expect([columns, unusedColumns(table, columns)]).toEqual([{ name: 0, size: 1 }, ['colour']]);
  });

  it("follows the user's choice of a header, a letter or nothing", async () => {
    const table = await read('name,size,label\na,1,b');
    expect(findColumns(table, HEADERS, { name: 'LABEL', size: '' })).toEqual({ name: 2 });
    expect(findColumns(table, HEADERS, { size: 'A' })).toEqual({ size: 0 });
    expect(() => findColumns(table, HEADERS, { size: 'width' })).toThrow('The file has: "name", "size", "label"');
  });
});

describe('reading cells', () => {
  const readDates = (...column) => column.map(dateReader(column, { epoch1904: false, languages: ['en', 'de', 'pl'] }));

  it.each([
    '2025-04-03',
    '2025/4/3',
    '20250403',
    '2025年4月3日',
    '2025-04-03T23:30:00-08:00',
    '3.4.2025',
    '03.04.25 00:00',
    '3-Apr-25',
    'April 3rd, 2025',
    '3 kwietnia 2025',
    '45750',
  ])('reads the date %s', (cell) => {
    expect(readDates(cell)).toEqual(['2025-04-03']);
  });

  it('lets the column settle whether the day comes first, and never guesses', () => {
    expect(readDates('03/04/2025', '31/12/2025')).toEqual(['2025-04-03', '2025-12-31']);
    expect(readDates('03/04/2025', '12/31/2025')).toEqual(['2025-03-04', '2025-12-31']);
    expect(readDates('03/04/2025', '31.12.2025')[0]).toBeInstanceOf(Unreadable);
    expect(readDates('03/04/2025', '31/12/2025', '12/31/2025')[0]).toBeInstanceOf(Unreadable);
  });

  it.each(['2025-02-30', 'soon', '2025', 'April 2025'])('does not take %s for a date', (cell) => {
    expect(readDates(cell)[0]).toBeInstanceOf(Unreadable);
  });

  it('tells a shortened number from an identifier', async () => {
    const { rows } = await read(workbook([[['name'], [6932170000123], [1.234567890123457e17]]]));
    const cells = [...rows.map((row) => row.cells[0]), '6,93217E+12', '12E45'];
    expect(cells.map(readIdentifier)).toEqual([
      '6932170000123',
      expect.any(Unreadable),
      expect.any(Unreadable),
      '12E45',
    ]);
  });

  it('reads lists back as written', () => {
    expect(readList('a, b ,,c')).toEqual(['a', 'b', 'c']);
    for (const items of [['a, b'], ['a, b', 'c'], []]) expect(readList(writeList(items))).toEqual(items);
  });
});

it.each(['csv', 'xlsx'])('reads back the %s that it writes', async (format) => {
  const texts = ['=1+1', "'=1", '+49 30', '@a', '-a', '007', "'007", '="7"', 'a "b",\nc;', '<&>', '山田 Żółć'];
  const { rows } = await read(await writeTable([['name', 'size'], ...texts.map((text) => [text, -1.5])], format));
  expect(rows.map(({ cells }) => cells)).toEqual(texts.map((text) => [text, '-1.5']));
});
