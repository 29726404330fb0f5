import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { guardText } from './formula-guard.ts';
import { xlsxPieces } from './write-xlsx.ts';

export type Cell = string | number | null;
export type Batches = AsyncIterable<Cell[][]> | Iterable<Cell[][]>;
export type Format = 'csv' | 'xlsx';

export const MEDIA_TYPES: Record<Format, string> = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = guardText(cell);
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

async function* csvPieces(batches: Batches): AsyncGenerator<string> {
  // Without the byte-order mark, Excel does not read CSV as UTF-8.
  yield '\ufeff';
  for await (const rows of batches) yield rows.map((cells) => `${cells.map(csvCell).join(',')}\r\n`).join('');
}

/**
 * A file with these rows, the header first. No text in it is taken for a formula. In a workbook, what is typed into
 * the `textColumns` (indexes in rising order) stays text too.
 */
export const streamTable = (batches: Batches, format: Format, textColumns?: number[]): Readable =>
  Readable.from(format === 'csv' ? csvPieces(batches) : xlsxPieces(batches, textColumns), { objectMode: false });

export const writeTable = (rows: Cell[][], format: Format): Promise<Buffer> => buffer(streamTable([rows], format));
