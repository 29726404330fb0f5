import { strFromU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { Problem } from '../problem.ts';
import {
  checkExtent,
  cleanCell,
  fileTooLarge,
  LIMITS,
  MEGABYTE,
  ROWS_SEARCHED_FOR_HEADER,
  type Row,
  unreadableFile,
} from './table.ts';

export interface Workbook {
  sheets: { name: string; rows: Row[] }[];
  epoch1904: boolean;
}

/** A spreadsheet keeps this many digits of a number. */
const DIGITS = 15;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>(?!<\/)/g;
const ROW = /<(?:\w+:)?row\s[^<>]*?\br=["'](\d+)/g;
const LAST_POSSIBLE_ROW = 1_048_576;

export const isZip = (bytes: Uint8Array): boolean => strFromU8(bytes.subarray(0, 4), true) === 'PK\u0003\u0004';

export const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

function unpack(bytes: Uint8Array): Unzipped {
  let unpacked = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpacked += originalSize;
      if (unpacked > LIMITS.unpackedMegabytes * MEGABYTE) throw fileTooLarge(LIMITS.unpackedMegabytes, 'MB unpacked');
      return true;
    },
  });
}

/** The library fills every gap up to the last cell, so one cell in the far corner would use up the memory. */
function checkCorners(xml: string): void {
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    checkExtent(Number(row) - ROWS_SEARCHED_FOR_HEADER, columnNumber(letters));
  }
  for (const [, row] of xml.matchAll(ROW)) if (Number(row) > LAST_POSSIBLE_ROW) throw fileTooLarge(LIMITS.rows, 'rows');
}

function cellText(value: unknown): string {
  if (value === null) return '';
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  if (typeof value !== 'number') return cleanCell(String(value));
  // A longer number has lost digits, and its exponent says so.
  return Math.abs(value) >= 10 ** DIGITS ? value.toExponential().toUpperCase() : `${Number(value.toPrecision(DIGITS))}`;
}

const rowsOf = (data: unknown[][]): Row[] =>
  data.flatMap((values, index) => {
    const cells = values.map(cellText);
    return cells.some(Boolean) ? { number: index + 1, cells } : [];
  });

/** The sheets that hold something, without their blank rows. Dates become `YYYY-MM-DD`. */
export async function readXlsx(bytes: Uint8Array): Promise<Workbook> {
  try {
    const parts = unpack(bytes);
    const text = (name: string): string => new TextDecoder().decode(parts[name]);
    for (const name of Object.keys(parts)) if (!name.endsWith('calcChain.xml')) checkCorners(text(name));
    // Packed again, so that the library reads just what was measured.
    const sheets = await readWorkbook(Buffer.from(zipSync(parts, { level: 0 }).buffer));
    return {
      sheets: sheets.map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) })).filter(({ rows }) => rows.length),
      epoch1904: /\bdate1904=["'](1|true)/.test(text('xl/workbook.xml')),
    };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw unreadableFile('The file is damaged, or is not an XLSX workbook. Open it and save it as XLSX or CSV UTF-8.');
  }
}
