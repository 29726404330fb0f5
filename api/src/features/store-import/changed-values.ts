import { isDeepStrictEqual } from 'node:util';
import { distanceKm } from '../../platform/sphere.ts';
import type { Entry } from './entry.ts';
import { HEADERS } from './headers.ts';
import type { KnownStore } from './known-stores.ts';
import { type Names, nameKey } from './names.ts';
import { note } from './notes.ts';
import { quote } from './report.ts';
import type { Values } from './values.ts';
import { writeCell } from './write-cells.ts';

const ROUNDING_KM = 0.00002;

/** Whether a cell says what the store has, though perhaps in a form that reading would tidy. */
function saysCurrent({ cells, values }: Entry, { current }: KnownStore, key: keyof Values, names: Names): boolean {
  if (isDeepStrictEqual(values[key], current[key])) return true;
  if (key === 'pin') return Boolean(values.pin && current.pin && distanceKm(values.pin, current.pin) < ROUNDING_KM);
  return Boolean(cells[key]) && cells[key] === writeCell(current, key, names).trim();
}

const isEmpty = ({ cells, values }: Entry, current: Values, key: keyof Values, names: Names): boolean =>
  key !== 'pin' && !cells[key] && (key === 'visible' || !writeCell({ ...current, ...values }, key, names));

/** Switching a store off, or giving it to another company, would take it from its other brands too. */
const harmsOtherBrands = ({ values }: Entry, { isShared, partnerName }: KnownStore, key: keyof Values): boolean =>
  isShared && (key === 'visible' || (key === 'partner' && nameKey(values.partner ?? '') !== nameKey(partnerName)));

const columnOf = (key: keyof Values): string => HEADERS[key === 'pin' ? 'coordinates' : key][0] ?? key;

/**
 * The values that a row changes: those whose cell changed since the last import. So an edit made in between
 * survives, unless its cell changed too. Then the file wins, and a warning says what was replaced.
 */
export function changedValues(entry: Entry, store: KnownStore, names: Names): Partial<Values> {
  const { values, warnings } = entry;
  const { current, lastImported } = store;
  const changes: Partial<Values> = {};
  for (const key of Object.keys(values) as (keyof Values)[]) {
    const [value, last] = [values[key], lastImported[key]];
    if (isDeepStrictEqual(value, last) || saysCurrent(entry, store, key, names)) continue;
    // Emptied coordinates leave the pin where it is.
    if (key === 'pin' && !value) continue;
    const replaced = writeCell(current, key, names);
    // A new column's empty cell has not changed, so it does not erase what a person entered.
    if (last === undefined && isEmpty(entry, current, key, names)) continue;

    if (harmsOtherBrands(entry, store, key)) {
      warnings.push([note('store_shared', { column: columnOf(key) }), note('cell_ignored')]);
      // Otherwise the next import would take the cell for an unchanged one, and say nothing.
      delete values[key];
      continue;
    }
    Object.assign(changes, { [key]: value });
    const wasEdited =
      last === undefined ? replaced && key !== 'visible' && key !== 'partner' : !isDeepStrictEqual(last, current[key]);
    if (wasEdited) warnings.push([note('edit_replaced', { column: columnOf(key), value: quote(replaced) })]);
  }
  return changes;
}
