import { isUtf8 } from 'node:buffer';
import { Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { isCountry } from '../../core/countries.ts';
import { inChunks } from '../../platform/spreadsheets/read-csv.ts';
import { listedPlace } from './listed-place.ts';
import { normalizePostcode, postcodeKey } from './postcode-format.ts';
import { unusableSource } from './postcode-sources.ts';
import { findState } from './states.ts';
import type { PostcodeRow } from './tables.ts';
import { nearestTown } from './towns.ts';

export type PostcodeLine = { country: string; row: PostcodeRow } | { line: number; fault: string };

const CHUNK_BYTES = 65_536;
const MOST = { lines: 2_000_000, cells: 1000 };
const LONGEST_CODE = 20;
const LONGEST_PLACE = 200;
const FIRST_ROW = /^\uFEFF?"? *[a-z]{2} *"?([\t;,|])[^\n]*\d/im;

const degrees = (text: string): number =>
  /^[-+]?[\d.,]+(?:e[-+]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : Number.NaN;

function readCells(cells: string[], line: number): PostcodeLine {
  const [typedCountry = '', typedCode = '', place = '', stateName = '', stateCode = '', ...rest] = cells;
  const [, , , , lat = '', lng = '', accuracy = ''] = rest;
  const country = typedCountry.toUpperCase();
  const point = { lat: degrees(lat), lng: degrees(lng) };
  if (!isCountry(country)) return { line, fault: 'it does not start with a country code' };
  if (cells.length < 11 || rest.slice(7).some(Boolean))
    return { line, fault: `it has ${cells.length} columns, not 12` };
  const code = postcodeKey(normalizePostcode(country, typedCode.replace(/ (?:CEDEX|SP|AIR|CITYSSIMO)\b.*/i, '')));
  if (!code || code.length > LONGEST_CODE) return { line, fault: 'column 2 holds no postcode' };
  if (place.length > LONGEST_PLACE) return { line, fault: `its place is longer than ${LONGEST_PLACE} characters` };
  if (!(Math.abs(point.lat) <= 90 && Math.abs(point.lng) <= 180) || (point.lat === 0 && point.lng === 0)) {
    return { line, fault: 'columns 10 and 11 hold no latitude and longitude' };
  }
  // GeoNames' numbers for states are not the customary ones, but its letters are.
  const state =
    findState(country, stateName) ??
    (/^[A-Z]+$/.test(stateCode) ? findState(country, stateCode) : undefined) ??
    nearestTown(country, point)?.town.state ??
    null;
  return { country, row: { code, place: listedPlace(country, place, accuracy, point), state, ...point } };
}

const looksLikeRow = (cells: string[]): boolean =>
  (cells.length > 1 && isCountry(cells[0]?.toUpperCase() ?? '')) || Number.isFinite(degrees(cells[9] ?? ''));

const cleanCell = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/^"(.*)"$/, (_, quoted) => quoted.replaceAll('""', '"'))
    .replace(/\s+/g, ' ')
    .trim();

/** Counting takes a moment, where parsing as many lines takes many seconds. */
function checkLineCount(source: string, bytes: Buffer): void {
  const lineEnds = /\r\n?|\n/g;
  const text = bytes.toString('latin1');
  for (let lines = 1; lineEnds.test(text); lines++) {
    if (lines === MOST.lines && lineEnds.lastIndex < text.length)
      throw unusableSource(source, `It has more than ${MOST.lines.toLocaleString('en')} lines.`);
  }
}

/** Reads GeoNames' postal code format, also as a spreadsheet program saves it. Titles above the first row are ignored. */
export async function* readPostcodeLines(source: string, bytes: Buffer): AsyncGenerator<PostcodeLine> {
  if (!isUtf8(bytes) || bytes.includes(0))
    throw unusableSource(source, 'It is not plain UTF-8 text. Save it as UTF-8.');
  checkLineCount(source, bytes);
  const delimiter = FIRST_ROW.exec(bytes.toString('utf8', 0, CHUNK_BYTES))?.[1] ?? '\t';
  const records = Readable.from(inChunks(bytes)).pipe(
    parse({
      delimiter,
      // GeoNames itself does not quote, and has names that start with a quotation mark.
      quote: delimiter !== '\t',
      record_delimiter: ['\r\n', '\n', '\r'],
      bom: true,
      relax_quotes: true,
      relax_column_count: true,
      max_record_size: CHUNK_BYTES,
      ignore_last_delimiters: MOST.cells,
    }),
  );
  let line = 0;
  let hasStarted = false;
  try {
    for await (const record of records) {
      const cells: string[] = record.map(cleanCell);
      line++;
      hasStarted ||= looksLikeRow(cells);
      if (hasStarted && cells.some(Boolean)) yield readCells(cells, line);
    }
  } catch (error) {
    throw error instanceof CsvError ? unusableSource(source, `It is no GeoNames table. ${error.message}`) : error;
  }
}
