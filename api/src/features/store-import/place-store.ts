import { distanceKm } from '../../platform/sphere.ts';
import { fold } from '../../platform/text.ts';
import { pointOf } from '../geocoding/labels.ts';
import { onlyPlace } from '../geocoding/locate.ts';
import type { Place } from '../geocoding/schemas.ts';
import { exactlyAt, type Position, positionAt } from '../stores/find-position.ts';
import type { Entry } from './entry.ts';
import type { Geocoder } from './geocoder.ts';
import type { KnownStore } from './known-stores.ts';
import { type Note, note } from './notes.ts';
import { quote } from './report.ts';
import { ADDRESS_PARTS, type Address, type Values } from './values.ts';

export interface Placing {
  /** Absent if the pin stays where it is. */
  position?: Position;
  awaitsGeocoder: boolean;
}

const CHOICES_NAMED = 3;

export const lineOf = ({ street, nr, zipcode, city, state, country }: Address): string =>
  [[street, nr], [zipcode, city], [state], [country]]
    .map((parts) => parts.filter(Boolean).join(' '))
    .filter(Boolean)
    .join(', ');

/** An exact pin outlasts an address that is only completed, shortened or spelt another way. */
function hasMoved({ current }: KnownStore, changes: Partial<Values>): boolean {
  if (!current.pin) return ADDRESS_PARTS.some((part) => part in changes);
  const lines = [current, { ...current, ...changes }].map(({ street, nr, zipcode, city, country }) =>
    [`${street ?? ''} ${nr ?? ''}`, zipcode, city, country].map((text) => fold(text ?? '').replaceAll(' ', '')),
  );
  return lines[0]?.some((before, index) => before && lines[1]?.[index] && before !== lines[1][index]) ?? false;
}

function whyNotPlaced(address: Address, places: Place[], serviceFailed: boolean): Note[] {
  if (!address.zipcode && !address.city) return [note('place_missing')];
  const line = quote(lineOf(address));
  const code = address.country ?? '';
  if (serviceFailed) return [note('geocoder_failed', { address: line })];
  if (places.length === 0) return [note('place_not_found', { address: line, code })];
  const choices = places.slice(0, CHOICES_NAMED).map(({ label }) => label);
  return [
    note('place_ambiguous', { address: line, number: places.length, places: choices.join(' / ') }),
    address.zipcode ? note('load_postcodes', { code }) : note('add_postcode'),
  ];
}

/** Decides where a row's store is. If that cannot be told, it rejects the row and answers nothing. */
export async function placeStore(
  entry: Entry,
  changes: Partial<Values>,
  geocoder: Geocoder,
): Promise<Placing | undefined> {
  const { store, values, warnings } = entry;
  const address = { ...store?.current, ...changes };
  const { country = '' } = address;
  const pin = changes.pin ?? (values.pin && changes.country ? store?.current.pin : undefined);
  if (pin) return { position: exactlyAt(country, pin), awaitsGeocoder: false };

  const moved = !store || (!values.pin && hasMoved(store, changes));
  if (!moved && !(store.awaitsGeocoder && !store.current.pin)) return { awaitsGeocoder: false };

  const { places, serviceFailed } = await geocoder(address);
  const place = onlyPlace(places);
  if (moved && !place) {
    entry.rejection = whyNotPlaced(address, places, serviceFailed);
    return undefined;
  }
  if (serviceFailed) warnings.push([note('pin_rough')]);
  if (!place || (!moved && (serviceFailed || place.precision === store.precision)))
    return { awaitsGeocoder: serviceFailed };

  if (store?.current.pin) {
    const km = distanceKm(store.current.pin, pointOf(place)).toFixed(1);
    warnings.push([note('pin_moved', { km, place: place.label })]);
  }
  return { position: positionAt(country, place), awaitsGeocoder: serviceFailed };
}
