import { Problem } from '../problem.ts';
import { MEGABYTE } from '../sizes.ts';

export interface Row {
  /** As a spreadsheet program shows it: titles and blank rows count. */
  number: number;
  cells: string[];
}

/** A header and the rows below it, without blank ones. Every cell is trimmed text. */
export interface Table {
  header: Row;
  rows: Row[];
  /** Whether the workbook counts its days from 1904 instead of 1900. */
  epoch1904: boolean;
  /** A workbook's other sheets that hold something. */
  skippedSheets: string[];
}

/** Says whether a text is one of the headers that the caller expects. */
export type KnowsHeader = (text: string) => boolean;

export const LIMITS = { fileMegabytes: 50, unpackedMegabytes: 250, rows: 200_000, columns: 200, cells: 10_000_000 };
export const ROWS_SEARCHED_FOR_HEADER = 50;
/** Spreadsheet programs have no more, and may save blank ones up to here. */
export const LARGEST_SHEET = { rows: 1_048_576, columns: 16_384 };

export const unreadableFile = (detail: string): Problem => new Problem(422, 'unreadable_file', detail);

export const fileTooLarge = (limit: number, unit: string): Problem =>
  new Problem(413, 'file_too_large', `The file has more than ${limit.toLocaleString('en')} ${unit}. Please split it.`);

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileMegabytes * MEGABYTE) throw fileTooLarge(LIMITS.fileMegabytes, 'MB');
}

export function checkExtent(rows: number, columns: number): void {
  if (rows > LIMITS.rows) throw fileTooLarge(LIMITS.rows, 'rows');
  if (columns > LIMITS.columns) throw fileTooLarge(LIMITS.columns, 'columns');
}

export function checkRowNumber(number: number): void {
  if (number > LARGEST_SHEET.rows) throw fileTooLarge(LIMITS.rows, 'rows');
}

/** Empty cells count, since they take memory too. */
export function checkCells(cells: number): void {
  if (cells > LIMITS.cells) throw fileTooLarge(LIMITS.cells, 'cells');
}

/** Drops what no one can see and a database may refuse, and gives equal-looking texts one spelling. */
export const cleanCell = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff]/gu, '')
    .normalize('NFC')
    .trim();

/** The row that looks most like a header: by its known headers, else by having many cells and no number. */
export function findHeader(rows: Row[], knows: KnowsHeader): { index: number; score: number } {
  const scores = rows.slice(0, ROWS_SEARCHED_FOR_HEADER).map(({ cells }) => {
    // A list in one cell, split at the wrong separator, must not outweigh known headers.
    const filled = cells.filter(Boolean).slice(0, LIMITS.columns);
    const known = [...new Set(filled.filter(knows))];
    const hasNumber = filled.some((cell) => /^[-+]?\d/.test(cell));
    // Under unknown headers, a row of data may hold one known word by chance, such as `x` or `Shop`.
    if (known.length === 1 && (hasNumber || known[0]?.length === 1)) return filled.length;
    return known.length * (LIMITS.columns + 1) + (hasNumber ? 0 : filled.length);
  });
  const score = Math.max(-1, ...scores);
  return { index: scores.indexOf(score), score };
}

/** Of several readings of a file, the first with the best header. */
export function withBestHeader<Reading extends { rows: Row[] }>(readings: Reading[], knows: KnowsHeader): Reading {
  const scores = readings.map(({ rows }) => findHeader(rows, knows).score);
  const best = readings[scores.indexOf(Math.max(...scores))];
  if (!best) throw unreadableFile('The file is empty.');
  return best;
}
