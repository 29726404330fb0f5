import { Problem } from '../../platform/problem.ts';
import { atMost, isBlank, oneLine, readIdentifier, Unreadable } from '../../platform/spreadsheets/cells.ts';
import type { Row } from '../../platform/spreadsheets/table.ts';
import type { Entry } from './entry.ts';
import type { Field } from './headers.ts';
import type { KnownStore } from './known-stores.ts';
import type { Names } from './names.ts';
import { type Note, note, noteOnCell } from './notes.ts';
import { type OnProgress, paced } from './progress.ts';
import { countryInLine } from './read-address.ts';
import { commonCountry, findCountry } from './read-country.ts';
import { detailsReader } from './read-details.ts';
import { readAddress, readPin } from './read-place.ts';
import { checkColumns, headerOf, type StoreFile } from './read-store-file.ts';
import { quote } from './report.ts';
import { idKey } from './values.ts';

function readId(entry: Entry, column: string): void {
  const { id: cell } = entry.cells;
  if (!cell) return;
  const read = readIdentifier(cell);
  const id = read instanceof Unreadable ? read : atMost(100, read);
  if (id instanceof Unreadable) entry.rejection ??= [noteOnCell(column, cell, id)];
  else entry.id = id;
}

function readName(entry: Entry, column: string): void {
  const { name: cell } = entry.cells;
  const name = atMost(200, oneLine(cell ?? ''));
  if (name instanceof Unreadable) entry.rejection ??= [noteOnCell(column, cell ?? '', name)];
  else if (name) entry.values.name = name;
  else if (cell !== undefined || !entry.store) entry.rejection ??= [note('name_missing')];
}

function startEntry(file: StoreFile, row: Row, storesById: Map<string, KnownStore>): Entry {
  const { header, columns } = file;
  const entry: Entry = { row: row.number, id: null, cells: {}, values: {}, warnings: [] };
  for (const [field, index] of Object.entries(columns)) {
    const cell = row.cells[index] ?? '';
    entry.cells[field as Field] = isBlank(cell) ? '' : cell;
  }
  if (row.cells.slice(header.cells.length).some(Boolean)) entry.rejection = [note('too_many_cells')];
  readId(entry, headerOf(file, 'id'));
  entry.store = entry.id === null ? undefined : storesById.get(idKey(entry.id));
  readName(entry, headerOf(file, 'name'));
  readPin(entry);
  return entry;
}

function statedCountry({ cells, store }: Entry, fallback: string | undefined): string | undefined {
  if (cells.country) return findCountry(cells.country);
  const assumed = fallback ?? store?.current.country;
  return countryInLine(cells.address ?? '', assumed) ?? assumed;
}

/** A file that names no country at all may still show it by its coordinates. */
function countryByPins(entries: Entry[]): string {
  const country = commonCountry(entries.flatMap(({ values }) => values.pin ?? []));
  if (country) return country;
  throw new Problem(422, 'country_unclear', 'The file does not say which country its stores are in.');
}

/** Reads every row, and finds the stores whose IDs they have. */
export async function readEntries(
  file: StoreFile,
  {
    stores,
    names,
    country,
    onProgress,
  }: { stores: KnownStore[]; names: Names; country?: string; onProgress?: OnProgress },
): Promise<{ entries: Entry[]; notes: Note[] }> {
  const storesById = new Map(stores.flatMap((store) => (store.erpNumber ? [[idKey(store.erpNumber), store]] : [])));
  const entries: Entry[] = [];
  for await (const row of paced(file.rows, 'Reading')) entries.push(startEntry(file, row, storesById));
  checkColumns(
    file,
    entries.some(({ store }) => store),
  );

  const namesNone =
    entries.length > 0 && !entries.some((entry) => entry.cells.country || statedCountry(entry, country));
  const fallback = namesNone ? countryByPins(entries) : country;
  const readDetails = detailsReader(file, names);
  for await (const entry of paced(entries, 'Reading', onProgress)) {
    const { cells, values } = entry;
    const stated = statedCountry(entry, fallback);
    if (stated) values.country = stated;
    else if (cells.country) entry.rejection ??= [note('not_a_country', { value: quote(cells.country) })];
    else entry.rejection ??= [note('country_missing')];
    readAddress(entry, stated ?? '');
    if (stated && !entry.rejection) readDetails(entry, stated);
  }
  return { entries, notes: namesNone ? [note('country_assumed', { code: `${fallback}` })] : [] };
}
