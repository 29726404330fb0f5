import { cellsBeyondHeader, layoutOf, type Remark, remarkOn } from '../../http/imports.ts';
import { Problem } from '../../platform/problem.ts';
import { atMost, isBlank, oneLine, readList, Unreadable } from '../../platform/spreadsheets/cells.ts';
import {
  findColumns,
  headerList,
  knowsHeaders,
  listHeaders,
  type Mapping,
} from '../../platform/spreadsheets/columns.ts';
import { readTable } from '../../platform/spreadsheets/read-table.ts';
import { fileTooLarge } from '../../platform/spreadsheets/table.ts';
import { findCountry } from '../store-import/read-country.ts';
import { LONGEST_NAME } from './schemas.ts';

const MOST_ROWS = 2000;

export const DISTRIBUTOR_HEADERS = headerList(`distributor, distributor name, wholesaler, Großhändler, Händler,
  distributeur, groothandel, grossiste, distributore, grossista, distribuidor, mayorista, dystrybutor, hurtownia,
  販売代理店, 代理店`);

export const FIELDS = ['name', 'countries'] as const;
const HEADERS = {
  name: [
    ...DISTRIBUTOR_HEADERS,
    ...headerList(`name, company, company name, Firma, Firmenname, naam, bedrijf, nom, société, nome, azienda, nombre,
      empresa, nazwa, 会社名, 名称, 名前`),
  ],
  countries: headerList(`countries, country, country code, Länder, Land, landen, pays, paesi, paese, países, país,
    kraje, kraj, 国, 対象国`),
};

const MISSING = new Unreadable('is empty', 'missing');
const UNKNOWN_COUNTRY = new Unreadable('is not the name or two-letter code of a country', 'unknown_country');

export interface DistributorRow {
  row: number;
  name: string;
  countries: string[];
}

export interface DistributorFile {
  rows: DistributorRow[];
  rejected: Remark[];
  layout: ReturnType<typeof layoutOf>;
}

/** Codes may also stand between spaces or slashes, which names contain. */
const countryNames = (cell: string): string[] =>
  findCountry(cell)
    ? [cell]
    : readList(cell).flatMap((item) => (/^\w\w([ /]+\w\w)+$/.test(item) ? item.split(/[ /]+/) : item));

export async function readDistributorFile(file: Buffer, mapping: Mapping<string>): Promise<DistributorFile> {
  const table = await readTable(file, knowsHeaders(HEADERS, mapping));
  if (table.rows.length > MOST_ROWS) throw fileTooLarge(MOST_ROWS, 'rows');
  const columns = findColumns(table, HEADERS, mapping);
  const { name: nameAt, countries: countriesAt } = columns;
  if (nameAt === undefined || countriesAt === undefined) {
    const detail = `The file needs the columns "Name" and "Countries". It has: ${listHeaders(table.header.cells)}.`;
    throw new Problem(422, 'no_distributor_columns', detail);
  }

  const read: DistributorFile = { rows: [], rejected: [], layout: layoutOf(table, FIELDS, columns) };
  for (const row of table.rows) {
    const faults = cellsBeyondHeader(table, row);
    const refuse = (index: number, value: string, why: Unreadable): unknown =>
      faults.push(remarkOn(row.number, table.header.cells[index] ?? '', value, why));
    const name = oneLine(row.cells[nameAt] ?? '');
    const checked = isBlank(name) ? MISSING : atMost(LONGEST_NAME, name);
    if (checked instanceof Unreadable) refuse(nameAt, name, checked);

    const places = countryNames(row.cells[countriesAt] ?? '');
    if (places.length === 0) refuse(countriesAt, '', MISSING);
    const unknown = places.find((place) => !findCountry(place));
    if (unknown) refuse(countriesAt, unknown, UNKNOWN_COUNTRY);

    if (faults.length > 0) read.rejected.push(...faults);
    else read.rows.push({ row: row.number, name, countries: places.flatMap((place) => findCountry(place) ?? []) });
  }
  return read;
}
