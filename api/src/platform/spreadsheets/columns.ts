import { Problem } from '../problem.ts';
import { fold } from '../text.ts';
import type { KnowsHeader, Table } from './table.ts';

/** Each field's possible headers, the most telling first. */
export type Headers<Field extends string> = Record<Field, string[]>;

/** A user's choice of a field's column, by header or letter. An empty text leaves the field out. */
export type Mapping<Field extends string> = Partial<Record<Field, string>>;

/** The index of each field's column. */
export type Columns<Field extends string> = Partial<Record<Field, number>>;

const squeeze = (text: string): string => fold(text).replaceAll(' ', '');

/** A header without case, accents, punctuation and a unit or remark in brackets. */
export const headerKey = (header: string): string =>
  squeeze(header.normalize('NFKC').replace(/\([^()]*\)|\[[^[\]]*\]/g, '')) || squeeze(header);

export function knowsHeaders<Field extends string>(headers: Headers<Field>, mapping: Mapping<Field>): KnowsHeader {
  const keys = new Set([...Object.values<string[]>(headers), Object.values(mapping) as string[]].flat().map(headerKey));
  keys.delete('');
  return (text) => keys.has(headerKey(text));
}

export const listHeaders = (headers: string[]): string =>
  headers
    .filter(Boolean)
    .map((header) => JSON.stringify(header))
    .join(', ');

function chosenColumn(headers: string[], choice: string): number {
  const found = [
    headers.indexOf(choice),
    headers.findIndex((header) => squeeze(header) === squeeze(choice)),
    headers.findIndex((header) => headerKey(header) === headerKey(choice)),
    /^[A-Z]{1,2}$/.test(choice) ? columnNumber(choice) - 1 : -1,
  ].find((index) => index >= 0 && index < headers.length);
  if (found !== undefined) return found;
  throw new Problem(422, 'unknown_column', `There is no column "${choice}". The file has: ${listHeaders(headers)}.`);
}

/** Gives each field its column: the one that the user chose, else the one with the most telling header. */
export function findColumns<Field extends string>(
  { header }: Table,
  headers: Headers<Field>,
  mapping: Mapping<Field>,
): Columns<Field> {
  const columns: Columns<Field> = {};
  const keys: (string | null)[] = header.cells.map(headerKey);
  const fields = Object.keys(headers) as Field[];
  const take = (field: Field, index: number): void => {
    columns[field] = index;
    keys[index] = null;
  };
  for (const field of fields) if (mapping[field]) take(field, chosenColumn(header.cells, mapping[field]));
  for (const field of fields.filter((field) => mapping[field] === undefined)) {
    const index = headers[field].map((name) => keys.indexOf(headerKey(name))).find((index) => index >= 0);
    if (index !== undefined) take(field, index);
  }
  return columns;
}

/** `A` is 1. */
export const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

export const columnLetters = (index: number): string =>
  (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/** The columns that hold something and belong to no field, by header or else by letter. */
export function unusedColumns({ header, rows }: Table, columns: Columns<string>): string[] {
  const used = new Set(Object.values(columns));
  return header.cells.flatMap((text, index) =>
    used.has(index) || !rows.some(({ cells }) => cells[index]) ? [] : text || columnLetters(index),
  );
}

/** The headers of one field, written with commas between them. */
export const headerList = (text: string): string[] => text.split(/,\s*/);
