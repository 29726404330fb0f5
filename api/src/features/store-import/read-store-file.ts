import { Problem } from '../../platform/problem.ts';
import {
  type Columns,
  findColumns,
  headerKey,
  knowsHeaders,
  listHeaders,
  type Mapping,
} from '../../platform/spreadsheets/columns.ts';
import { readTable } from '../../platform/spreadsheets/read-table.ts';
import type { Table } from '../../platform/spreadsheets/table.ts';
import { BARE_NUMBER_HEADERS, type Field, HEADERS } from './headers.ts';
import { isJson, readGeoJson } from './read-geojson.ts';

export interface StoreFile extends Table {
  columns: Columns<Field>;
}

export const headerOf = ({ header, columns }: StoreFile, field: Field): string =>
  header.cells[columns[field] ?? -1] || field;

function houseNumberBeside(table: Table, columns: Columns<Field>): number | undefined {
  const street = columns.street ?? columns.address;
  if (street === undefined) return undefined;
  const keys = BARE_NUMBER_HEADERS.map(headerKey);
  const isFree = (index: number): boolean => !Object.values(columns).includes(index);
  return [street + 1, street - 1].find(
    (index) => index > 0 && isFree(index) && keys.includes(headerKey(table.header.cells[index] ?? '')),
  );
}

/** Reads a store list in any of its formats, and finds its columns. It needs no database. */
export async function readStoreFile(bytes: Uint8Array, mapping: Mapping<Field> = {}): Promise<StoreFile> {
  const table = isJson(bytes) ? readGeoJson(bytes) : await readTable(bytes, knowsHeaders(HEADERS, mapping));
  const columns = findColumns(table, HEADERS, mapping);
  const nr = columns.nr ?? (mapping.nr === undefined ? houseNumberBeside(table, columns) : undefined);
  return { ...table, columns: nr === undefined ? columns : { ...columns, nr } };
}

/** Refuses a file whose columns cannot describe a store. One that only changes known stores needs just their IDs. */
export function checkColumns({ header, columns }: StoreFile, namesKnownStores: boolean): void {
  const has = (...fields: Field[]): boolean => fields.some((field) => columns[field] !== undefined);
  const refuse = (what: string): Problem =>
    new Problem(
      422,
      'columns_unclear',
      `Cannot tell which column holds ${what}. The file's headers are: ${listHeaders(header.cells)}.`,
    );
  const hasPlace = has('lat', 'lng', 'coordinates', 'address', 'zipcode', 'city');
  if (!namesKnownStores && !has('name')) throw refuse("the store's name");
  if (!namesKnownStores && !hasPlace) throw refuse('the address or the coordinates');
  if (has('lat') && !has('lng')) throw refuse('the longitude');
  if (has('lng') && !has('lat')) throw refuse('the latitude');
}
