import { LANGUAGES } from '../../core/languages.ts';
import { isBlank, oneLine, readIdentifier, readYesNo, Unreadable } from '../../platform/spreadsheets/cells.ts';
import type { Columns } from '../../platform/spreadsheets/columns.ts';
import { dateReader } from '../../platform/spreadsheets/dates.ts';
import type { Row, Table } from '../../platform/spreadsheets/table.ts';
import { isValidPostcode, normalizePostcode } from '../geocoding/postcode-format.ts';
import { isFuture } from '../partners/manage-relations.ts';
import { readVatNumber } from '../partners/vat-numbers.ts';
import { TermNames } from '../store-import/names.ts';
import { splitPostcode } from '../store-import/read-address.ts';
import { readEmail, readHomepage, readPhone } from '../store-import/read-contact.ts';
import { findCountry } from '../store-import/read-country.ts';
import type { Vocabulary } from '../vocabularies/vocabulary.ts';
import { FIELDS, type Field } from './headers.ts';
import { type Cell, type RemarkCode, remarkOn } from './remarks.ts';
import type { Remark } from './schemas.ts';
import type { ValueField, Values } from './values.ts';

export interface PartnerFile extends Table {
  columns: Columns<Field>;
  /** Each column's header or, if that is empty or repeated, its letter. */
  headers: string[];
}

export interface Entry {
  row: number;
  cells: Partial<Record<Field, Cell>>;
  values: Values;
  /** Any of these costs the row. */
  faults: Remark[];
}

type Reader = (text: string) => string | boolean | { fault: RemarkCode };

const DATE_FIELDS = ['endOfContract', 'certifiedOn', 'certifiedUntil'] as const;

const upTo =
  (length: number): Reader =>
  (text) =>
    text.length > length ? { fault: 'too_long' } : text;

function cellsOf({ columns, headers }: PartnerFile, { cells }: Row): Entry['cells'] {
  const filled = FIELDS.flatMap((field) => {
    const index = columns[field] ?? -1;
    const value = oneLine(cells[index] ?? '');
    return isBlank(value) ? [] : [[field, { column: headers[index], value }]];
  });
  return Object.fromEntries(filled);
}

function readersOf(file: PartnerFile, vocabulary: Vocabulary, now: Date): Partial<Record<ValueField, Reader>> {
  const dates = file.rows.flatMap(({ cells }) =>
    DATE_FIELDS.flatMap((field) => cells[file.columns[field] ?? -1] || []),
  );
  const options = { epoch1904: file.epoch1904, languages: LANGUAGES };
  const readDate = dateReader(dates, options);
  const eitherOrder = dateReader(['13/01/2000'], options);
  const date: Reader = (text) => {
    const day = readDate(text);
    if (typeof day === 'string') return day;
    return { fault: eitherOrder(text) instanceof Unreadable ? 'invalid_date' : 'ambiguous_date' };
  };
  const terms = new TermNames(vocabulary);

  return {
    erpnumber: (text) => (readIdentifier(text) instanceof Unreadable ? { fault: 'lost_digits' } : upTo(100)(text)),
    displayname: upTo(200),
    company: upTo(200),
    street: upTo(200),
    nr: upTo(30),
    city: upTo(200),
    state: upTo(100),
    country: (text) => findCountry(text) ?? { fault: 'unknown_country' },
    erpusage(text) {
      const code = terms.codeOf('TIER', text);
      return vocabulary.TIER.has(code) ? code : { fault: 'unknown_tier' };
    },
    endOfContract: date,
    certifiedUntil: date,
    certifiedOn(text) {
      const day = date(text);
      return typeof day === 'string' && isFuture(day, now) ? { fault: 'future_date' } : day;
    },
    active(text) {
      const answer = readYesNo(text);
      return answer instanceof Unreadable ? { fault: 'not_yes_no' } : answer;
    },
  };
}

/** Reads all of each row that does not depend on the partner's country. */
export function readRows(file: PartnerFile, vocabulary: Vocabulary, now: Date): Entry[] {
  const readers = Object.entries(readersOf(file, vocabulary, now)) as [ValueField, Reader][];
  const entries = file.rows.map(
    (row): Entry => ({ row: row.number, cells: cellsOf(file, row), values: {}, faults: [] }),
  );
  for (const { row, cells, values, faults } of entries) {
    for (const [field, read] of readers) {
      const value = cells[field] && read(cells[field].value);
      if (typeof value === 'object') faults.push(remarkOn(row, value.fault, cells[field]));
      else if (value !== undefined) Object.assign(values, { [field]: value });
    }
  }
  return entries.filter(({ cells }) => Object.keys(cells).length > 0);
}

const readOrNot = (result: string | Unreadable): string | undefined =>
  result instanceof Unreadable ? undefined : result;

const LOCAL_READERS = {
  salestaxid(text, country) {
    const verdict = readVatNumber(country, text);
    const isWhole = 'number' in verdict && verdict.number.length <= 20 && readOrNot(readIdentifier(text));
    return isWhole ? { salestaxid: verdict.number } : undefined;
  },
  zipcode(text, country) {
    if (text.length <= 20 && isValidPostcode(country, text)) return { zipcode: normalizePostcode(country, text) };
    const withTown = text.length <= 200 ? splitPostcode(country, text) : undefined;
    return withTown?.rest ? { zipcode: withTown.zipcode, city: withTown.rest } : undefined;
  },
  phone: (text, country) => ({ phone: readOrNot(readPhone(text, country)) }),
  email: (text) => ({ email: readOrNot(readEmail(text)) }),
  homepage: (text) => ({ homepage: readOrNot(readHomepage(text)) }),
} satisfies Partial<Record<ValueField, (text: string, country: string) => Values | undefined>>;

/** Reads the rest of a row, in the forms of a country. No fault in it costs the row. */
export function readDetails({ row, cells }: Entry, country: string): { values: Values; warnings: Remark[] } {
  const details = { values: {}, warnings: [] as Remark[] };
  for (const field of Object.keys(LOCAL_READERS) as (keyof typeof LOCAL_READERS)[]) {
    const cell = cells[field];
    const values: Values | undefined = cell && LOCAL_READERS[field](cell.value, country);
    if (values?.[field]) Object.assign(details.values, values);
    else if (cell) details.warnings.push(remarkOn(row, 'invalid_value', cell));
  }
  return details;
}
