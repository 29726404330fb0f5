import writeWorkbook from 'write-excel-file/node';
import { guardText } from './formula-guard.ts';

export type Cell = string | number | null;
export type Format = 'csv' | 'xlsx';

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = guardText(cell);
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Without the byte-order mark, Excel does not read CSV as UTF-8. */
const csv = (rows: Cell[][]): Buffer =>
  Buffer.from(`\ufeff${rows.map((cells) => `${cells.map(csvCell).join(',')}\r\n`).join('')}`);

/** The format `@` keeps a text's leading zeros even when someone edits the cell. */
const xlsx = (rows: Cell[][]): Promise<Buffer> =>
  writeWorkbook(
    rows.map((cells) =>
      cells.map((value) => (typeof value === 'string' ? { value, type: String, format: '@' } : value)),
    ),
    { stickyRowsCount: 1, columns: rows[0]?.map(() => ({ width: 18 })) },
  ).toBuffer();

/** A file with these rows, the header first. No text in it is taken for a formula. */
export const writeTable = async (rows: Cell[][], format: Format): Promise<Buffer> =>
  format === 'csv' ? csv(rows) : xlsx(rows);
