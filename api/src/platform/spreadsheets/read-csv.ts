import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { MEGABYTE } from '../sizes.ts';
import { unguardText } from './formula-guard.ts';
import {
  checkCells,
  checkExtent,
  checkRowNumber,
  cleanCell,
  type KnowsHeader,
  LARGEST_SHEET,
  LIMITS,
  ROWS_SEARCHED_FOR_HEADER,
  type Row,
  unreadableFile,
  withBestHeader,
} from './table.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const CHUNK_BYTES = 64 * 1024;
const LENIENT: Options = {
  relax_quotes: true,
  relax_column_count: true,
  ltrim: true,
  // A line of nothing but separators must not become millions of cells.
  ignore_last_delimiters: LARGEST_SHEET.columns,
  max_record_size: MEGABYTE,
  record_delimiter: ['\r\n', '\n', '\r'],
};

const rowOf = (record: string[], number: number): Row => ({
  number,
  cells: record.map((cell) => cell && unguardText(cleanCell(cell))),
});

/** The header decides, since titles and decimal commas mislead a count of characters. */
function findDelimiter(text: string, knows: KnowsHeader): string {
  const start = text.slice(0, CHUNK_BYTES);
  const options = { ...LENIENT, to: ROWS_SEARCHED_FOR_HEADER, skip_empty_lines: true, skip_records_with_error: true };
  const readings = DELIMITERS.map((delimiter) => ({
    delimiter,
    rows: parseAtOnce(start, { ...options, delimiter }).map(rowOf),
  }));
  return withBestHeader(readings, knows).delimiter;
}

/** Lets a server answer requests while a large file is read. */
export async function* inChunks(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
    await setImmediate();
  }
}

/** The rows of CSV or TSV text that are not blank. */
export async function readCsv(content: string, knows: KnowsHeader): Promise<Row[]> {
  // Excel takes a first line such as `sep=;` as a hint, and does not show it as a row.
  const text = content.replace(/^"?sep=."?\r?\n/i, '');
  const parser = parse({ ...LENIENT, delimiter: findDelimiter(text, knows) });
  const rows: Row[] = [];
  let [number, cellCount] = [0, 0];
  try {
    for await (const record of Readable.from(inChunks(Buffer.from(text))).pipe(parser)) {
      const row = rowOf(record, ++number);
      checkRowNumber(number);
      const width = row.cells.findLastIndex(Boolean) + 1;
      if (width === 0) continue;
      checkExtent(rows.length - ROWS_SEARCHED_FOR_HEADER, width);
      const cells = row.cells.slice(0, LIMITS.columns);
      cellCount += cells.length;
      checkCells(cellCount);
      rows.push({ number, cells });
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const length = error.code === 'CSV_MAX_RECORD_SIZE' ? 'is longer than 1 MB, or ' : '';
    throw unreadableFile(
      `Row ${parser.info.records + 1} ${length}has a quotation mark (") that is not closed properly.`,
    );
  }
  return rows;
}
