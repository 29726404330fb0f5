import type { Platform } from '../../platform/platform.ts';
import { pointOf } from '../geocoding/labels.ts';
import { locate } from '../geocoding/locate.ts';
import type { Place } from '../geocoding/schemas.ts';
import { timeZoneAt } from '../geocoding/towns.ts';
import type { StorePatch } from './schemas.ts';
import type { Address } from './store-fields.ts';
import type { StoreFields } from './tables.ts';

export type Position = Pick<StoreFields, 'lat' | 'lng' | 'precision' | 'timeZone'>;

/** An address that fits no place, or several, gets no pin: a wrong one would send visitors astray. */
export function positionAt(country: string, [place, ...namesakes]: Place[]): Position {
  if (!place || namesakes.length > 0) {
    return { lat: null, lng: null, precision: null, timeZone: timeZoneAt(country, null) };
  }
  return { ...pointOf(place), precision: place.precision, timeZone: timeZoneAt(country, pointOf(place)) };
}

/**
 * Where a changed address puts a store: at the given pin, else where the address is found. Undefined if the pin stays.
 * It may ask an outside service, so call it outside transactions.
 */
export async function findPosition(
  platform: Platform,
  { lat, lng, complement: _, ...changedParts }: NonNullable<StorePatch['address']>,
  { country, street, nr, zipcode, city, state }: Address,
): Promise<Position | undefined> {
  if (typeof lat === 'number' && typeof lng === 'number') {
    return { lat, lng, precision: 'exact', timeZone: timeZoneAt(country, { lat, lng }) };
  }
  if (lat === undefined && Object.keys(changedParts).length === 0) return undefined;
  const parts = Object.entries({ street, nr, zipcode, city, state }).filter(([, text]) => text);
  return positionAt(country, (await locate(platform, { ...Object.fromEntries(parts), country })).places);
}
