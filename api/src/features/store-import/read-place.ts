import { atMost, oneLine, Unreadable } from '../../platform/spreadsheets/cells.ts';
import { isValidPostcode, normalizePostcode } from '../geocoding/postcode-format.ts';
import { findState } from '../geocoding/states.ts';
import type { Entry } from './entry.ts';
import { note } from './notes.ts';
import { type AddressParts, splitAddress, splitPostcode } from './read-address.ts';
import { readPoint, splitCoordinates } from './read-coordinates.ts';
import { quote } from './report.ts';

const LONGEST = { street: 200, nr: 30, complement: 200, zipcode: 20, city: 200, state: 100 };
const LONGEST_LINE = 500;

const coordinateCells = ({ lat = '', lng = '', coordinates }: Entry['cells']): [string, string] =>
  !lat && !lng && coordinates ? splitCoordinates(coordinates) : [lat, lng];

export function readPin({ cells, values, warnings }: Entry): void {
  if (cells.lat === undefined && cells.coordinates === undefined) return;
  const [lat, lng] = coordinateCells(cells);
  const pin = lat || lng ? readPoint(lat, lng) : null;
  if (pin instanceof Unreadable)
    warnings.push([note(pin.code, { lat: quote(lat), lng: quote(lng) }), note('pin_ignored')]);
  else values.pin = pin;
}

/** What the cells say of the address, wherever it was typed. A part's own column wins over a shared cell. */
function addressTexts({ cells, values }: Entry, country: string): Partial<Record<keyof typeof LONGEST, string>> {
  const { street, nr, complement, zipcode, city, state, address } = cells;
  const texts = { street, nr, complement, zipcode, city, state };

  for (const [own, other] of [
    ['zipcode', 'city'],
    ['city', 'zipcode'],
  ] as const) {
    const text = texts[own] ?? '';
    const shared = text.length <= LONGEST_LINE && splitPostcode(country, oneLine(text));
    if (!shared || !/\p{L}{2}/u.test(shared.rest)) continue;
    const split = { zipcode: shared.zipcode, city: shared.rest };
    texts[own] = split[own];
    texts[other] ||= split[other];
  }
  if (address === undefined) return texts;

  const hasTown = Boolean(texts.zipcode || texts.city);
  const split = splitAddress(country, address.slice(0, LONGEST_LINE), hasTown || Boolean(values.pin));
  // Beside a town's own column, a line without a postcode is all street.
  const line: AddressParts = hasTown && !split.zipcode && split.city !== texts.city ? { street: address } : split;
  texts.street ||= line.street ?? '';
  for (const part of ['zipcode', 'city'] as const) texts[part] ||= line[part] ?? (hasTown ? texts[part] : '');
  texts.state ||= line.state ?? texts.state;
  return texts;
}

export function readAddress(entry: Entry, country: string): void {
  const { values, warnings } = entry;
  const texts = addressTexts(entry, country);
  for (const part of Object.keys(LONGEST) as (keyof typeof LONGEST)[]) {
    const cell = texts[part];
    if (cell === undefined) continue;
    const text = atMost(LONGEST[part], oneLine(cell));
    if (text instanceof Unreadable)
      warnings.push([note('address_too_long', { value: quote(cell), ...text.values }), note('cell_ignored')]);
    else values[part] = text || null;
  }
  if (values.state) values.state = findState(country, values.state) ?? values.state;
  if (!values.zipcode) return;
  values.zipcode = normalizePostcode(country, values.zipcode);
  if (!isValidPostcode(country, values.zipcode)) {
    warnings.push([note('postcode_incomplete', { value: quote(values.zipcode), code: country })]);
  }
}
