import { LANGUAGES } from '../../core/languages.ts';
import { atMost, oneLine, readIdentifier, readList, readYesNo, Unreadable } from '../../platform/spreadsheets/cells.ts';
import { dateReader } from '../../platform/spreadsheets/dates.ts';
import { type ReadHours, readDailyHours, readHours } from '../opening-hours/read-hours.ts';
import { NO_HOURS } from '../opening-hours/schemas.ts';
import type { TermKind } from '../vocabularies/vocabulary.ts';
import type { Entry } from './entry.ts';
import { DAY_FIELDS, type Field } from './headers.ts';
import type { Names } from './names.ts';
import { note, noteOnCell } from './notes.ts';
import { readEmail, readHomepage, readImage, readPhone } from './read-contact.ts';
import { headerOf, type StoreFile } from './read-store-file.ts';
import { quote } from './report.ts';
import type { Values } from './values.ts';

const LONGEST_TEXT = 2000;

function readNames(cell: string, most: number, longest: number): string[] | Unreadable {
  const names = readList(cell);
  if (names.length > most) return new Unreadable(`has more than ${most} items`, 'too_many_items', { most });
  const faults = names.flatMap((name) => [atMost(longest, name), readIdentifier(name)]);
  return faults.find((result) => result instanceof Unreadable) ?? names;
}

const ifRead = <From, To>(value: From | Unreadable, convert: (value: From) => To): To | Unreadable =>
  value instanceof Unreadable ? value : convert(value);

/** A reader for all that a row says beyond who and where the store is. No fault in it costs the store. */
export function detailsReader(file: StoreFile, { terms, goods }: Names): (entry: Entry, country: string) => void {
  const dates = file.rows.flatMap(({ cells }) => cells[file.columns.contractEnd ?? -1] || []);
  const readDate = dateReader(dates, { epoch1904: file.epoch1904, languages: LANGUAGES });
  const readCodes = (kind: TermKind) => (cell: string) =>
    ifRead(readNames(cell, 50, 100), (names) => [...new Set(names.map((name) => terms.codeOf(kind, name)))].sort());
  const hoursByText = new Map<string, ReadHours>();

  function readOpeningHours({ cells, values, warnings }: Entry): void {
    const days = DAY_FIELDS.map((field, day) => ({ day, label: headerOf(file, field), text: cells[field] ?? '' }));
    const { hours: text = '' } = cells;
    if (cells.hours === undefined && DAY_FIELDS.every((field) => cells[field] === undefined)) return;
    if (days.reduce((length, day) => length + day.text.length, text.length) > LONGEST_TEXT) {
      warnings.push([note('hours_too_long', { length: LONGEST_TEXT })]);
      return;
    }
    if (!hoursByText.has(text)) hoursByText.set(text, readHours(text));
    const read = days.some((day) => day.text) ? readDailyHours(days) : hoursByText.get(text);
    values.hours = read?.hours ?? NO_HOURS;
    if (read?.unread.length) {
      warnings.push([note('hours_unreadable', { value: quote(read.unread.join('; ')) })]);
    }
  }

  return (entry, country) => {
    function read<Key extends Field & keyof Values>(
      key: Key,
      empty: Values[Key],
      reader: (cell: string) => Values[Key] | Unreadable,
    ): void {
      const cell = entry.cells[key];
      if (cell === undefined) return;
      const value = cell ? reader(cell) : empty;
      if (value instanceof Unreadable)
        entry.warnings.push([noteOnCell(headerOf(file, key), cell, value), note('cell_ignored')]);
      else entry.values[key] = value;
    }

    read('partner', null, (cell) => atMost(200, oneLine(cell)));
    read('phone', null, (cell) => readPhone(cell, country));
    read('email', null, readEmail);
    read('homepage', null, readHomepage);
    read('image', null, readImage);
    read('description', null, (cell) => atMost(LONGEST_TEXT, cell));
    read('categories', [], readCodes('CATEGORY'));
    read('services', [], readCodes('SERVICE'));
    read('tier', null, (cell) => ifRead(atMost(100, oneLine(cell)), (name) => terms.codeOf('TIER', name)));
    read('products', goods.idsOf([]), (cell) => ifRead(readNames(cell, 1000, 200), (names) => goods.idsOf(names)));
    read('visible', true, readYesNo);
    read('contractEnd', null, readDate);
    readOpeningHours(entry);
  };
}
