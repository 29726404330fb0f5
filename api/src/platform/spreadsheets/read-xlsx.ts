import { strFromU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { Problem } from '../problem.ts';
import { MEGABYTE } from '../sizes.ts';
import { filesInZip } from '../unzip.ts';
import { workbookMeter } from './measure-xlsx.ts';
import { checkCells, cleanCell, fileTooLarge, LIMITS, type Row, unreadableFile } from './table.ts';

export interface Workbook {
  sheets: { name: string; rows: Row[] }[];
  epoch1904: boolean;
}

/** A spreadsheet keeps this many digits of a number. */
const DIGITS = 15;
const NEEDED_PART = /^xl\/(?!calcChain\.xml$).*\.(xml|rels)$/;

export const isZip = (bytes: Uint8Array): boolean => strFromU8(bytes.subarray(0, 4), true) === 'PK\u0003\u0004';

const tooMuchText = (): Problem => fileTooLarge(LIMITS.unpackedMegabytes, 'MB unpacked');

async function unpack(bytes: Uint8Array): Promise<Record<string, Buffer>> {
  const files = (await filesInZip(bytes)).filter(({ name }) => NEEDED_PART.test(name));
  if (files.reduce((sum, { size }) => sum + size, 0) > LIMITS.unpackedMegabytes * MEGABYTE) throw tooMuchText();
  const meterForPart = workbookMeter();
  const parts: Record<string, Buffer> = {};
  for (const file of files) parts[file.name] = await file.unpack(meterForPart());
  return parts;
}

/** Many cells can share one text, and many sheets one part, so a workbook can say far more than it holds. */
function checkContent(sheets: { data: unknown[][] }[]): void {
  let [cells, characters] = [0, 0];
  for (const { data } of sheets) {
    for (const values of data) {
      cells += values.length || 1;
      for (const value of values) if (typeof value === 'string') characters += value.length;
    }
    checkCells(cells);
    if (characters > LIMITS.unpackedMegabytes * MEGABYTE) throw tooMuchText();
  }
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
    const parts = await unpack(bytes);
    const epoch1904 = /\bdate1904=["'](1|true)/.test(String(parts['xl/workbook.xml']));
    // Packed again, so that the library reads just what was measured.
    const sheets = await readWorkbook(Buffer.from(zipSync(parts, { level: 0 }).buffer));
    checkContent(sheets);
    return {
      sheets: sheets.map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) })).filter(({ rows }) => rows.length),
      epoch1904,
    };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw unreadableFile('The file is damaged, or is not an XLSX workbook. Open it and save it as XLSX or CSV UTF-8.');
  }
}
