import type { Platform } from '../../platform/platform.ts';
import type { Point } from '../../platform/sphere.ts';
import { locate, onlyPlace } from '../geocoding/locate.ts';
import type { Place } from '../geocoding/schemas.ts';
import { timeZoneAt } from '../geocoding/towns.ts';
import type { StorePatch } from './schemas.ts';
import type { Address } from './store-fields.ts';
import type { StoreFields } from './tables.ts';

export type Position = Pick<StoreFields, 'lat' | 'lng' | 'precision' | 'timeZone'>;

export function positionAt(
  country: string,
  place: Pick<Place, 'latitude' | 'longitude' | 'precision'> | undefined,
): Position {
  if (!place) return { lat: null, lng: null, precision: null, timeZone: timeZoneAt(country, null) };
  const point = { lat: place.latitude, lng: place.longitude };
  return { ...point, precision: place.precision, timeZone: timeZoneAt(country, point) };
}

export const exactlyAt = (country: string, point: Point): Position => ({
  ...point,
  precision: 'exact',
  timeZone: timeZoneAt(country, point),
});

/**
 * Where a changed address puts a store: at the given pin, else where the address is found. Undefined if the pin stays.
 * It may ask an outside service, so call it outside transactions.
 */
export async function findPosition(
  platform: Platform,
  { lat, lng, complement: _, ...changedParts }: NonNullable<StorePatch['address']>,
  { country, street, nr, zipcode, city, state }: Address,
): Promise<Position | undefined> {
  if (typeof lat === 'number' && typeof lng === 'number') return exactlyAt(country, { lat, lng });
  if (lat === undefined && Object.keys(changedParts).length === 0) return undefined;
  const parts = Object.entries({ street, nr, zipcode, city, state }).filter(([, text]) => text);
  const { places } = await locate(platform, { ...Object.fromEntries(parts), country });
  return positionAt(country, onlyPlace(places));
}
