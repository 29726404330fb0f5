import type { Config } from '../../config.ts';
import type { Platform } from '../../platform/platform.ts';
import { distanceKm } from '../../platform/sphere.ts';
import { pointOf, streetLine } from './labels.ts';
import { locateBuiltIn } from './locate-built-in.ts';
import { locateStreet } from './locate-street.ts';
import { readQuery } from './read-query.ts';
import type { AddressQuery, Place } from './schemas.ts';
import { stateName } from './states.ts';
import { streetServiceOf } from './street-services.ts';
import { nearestTown } from './towns.ts';

export interface Located {
  /** Empty if not found, and several, likeliest first, if the name is ambiguous. */
  places: Place[];
  /** The outside service was needed and failed. `places` then holds what the built-in data knows. */
  serviceFailed: boolean;
}

/** A street further than this from the town or postcode is a namesake that the service settled for. */
const STREET_REACH_KM = 100;

/** Where a store's pin goes. An address that fits no place, or several, gets none: a wrong one would send visitors astray. */
export const onlyPlace = (places: Place[]): Place | undefined => (places.length === 1 ? places[0] : undefined);

export const hasStreetGeocoder = (config: Config): boolean => streetServiceOf(config) !== undefined;

/** Finds an address as precisely as the installation can. It may ask an outside service: call it outside transactions. */
export async function locate(platform: Platform, query: AddressQuery, language = 'en'): Promise<Located> {
  const wanted = readQuery(query);
  const places = await locateBuiltIn(platform.db, wanted, language);
  const service = streetServiceOf(platform.config);
  const street = query.street?.trim();
  if (!service || !street) return { places, serviceFailed: false };

  const { country, postcode, town } = wanted;
  const nr = query.nr?.trim() || undefined;
  const state = stateName(country, wanted.state ?? null, 'en');
  const pin = await locateStreet(platform, service, { country, street, nr, postcode, town, state });
  if (pin === 'failed' || !pin) return { places, serviceFailed: pin === 'failed' };

  const km = (place: Place): number => distanceKm(pointOf(place), pin);
  const [area] = places.filter(({ precision }) => precision !== 'approximate').sort((a, b) => km(a) - km(b));
  if (area && km(area) > STREET_REACH_KM) return { places, serviceFailed: false };

  const line = streetLine(country, street, pin.precision === 'address' ? nr : undefined);
  const place: Place = {
    label: [line, area?.label ?? town ?? postcode].filter(Boolean).join(', '),
    latitude: pin.lat,
    longitude: pin.lng,
    precision: pin.precision,
    country,
    state: area?.state ?? nearestTown(country, pin)?.town.state ?? null,
    city: area?.city ?? town ?? null,
    zipcode: postcode ?? null,
  };
  return { places: [place], serviceFailed: false };
}
