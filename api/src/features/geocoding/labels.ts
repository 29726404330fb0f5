import { groupBy } from '../../platform/batches.ts';
import { distanceKm, type Point } from '../../platform/sphere.ts';
import type { Place } from './schemas.ts';
import { stateName } from './states.ts';
import { type Town, townName, townsOf } from './towns.ts';

/** Where the postcode follows the town. */
const POSTCODE_LAST = new Set(['AU', 'CA', 'GB', 'IE', 'NZ', 'US']);
const STATE_BEFORE_POSTCODE = new Set(['AU', 'CA', 'US']);
const NUMBER_BEFORE_STREET = new Set([...POSTCODE_LAST, 'FR']);
const WELL_KNOWN_INHABITANTS = 10_000;

export type Locality = Pick<Town, 'name' | 'names' | 'state' | 'lat' | 'lng'>;

export const pointOf = ({ latitude, longitude }: Place): Point => ({ lat: latitude, lng: longitude });

function townLabel(country: string, name: string, state: string | null, language: string): string {
  const region = stateName(country, state, language);
  return region && region !== name ? `${name}, ${region}` : name;
}

function landmarkOf(country: string, place: Locality, taken: Set<Town>): Town | undefined {
  let landmark: Town | undefined;
  for (const town of townsOf(country)) {
    if (town.population < WELL_KNOWN_INHABITANTS && landmark) break;
    if (town.name === place.name || taken.has(town)) continue;
    if (!landmark || distanceKm(town, place) < distanceKm(landmark, place)) landmark = town;
  }
  if (landmark) taken.add(landmark);
  return landmark;
}

/** Namesakes are told apart by their state and, within one state, by a well-known town nearby. */
export function townPlaces(country: string, towns: Locality[], language: string): Place[] {
  const plainLabel = (town: Locality): string => townLabel(country, townName(town, language), town.state, language);
  const namesakes = groupBy(towns, plainLabel);
  const taken = new Set<Town>();
  return towns.map((town) => {
    const city = townName(town, language);
    const landmark = namesakes.get(plainLabel(town))?.length === 1 ? undefined : landmarkOf(country, town, taken);
    return {
      label: townLabel(country, landmark ? `${city} (${townName(landmark, language)})` : city, town.state, language),
      latitude: town.lat,
      longitude: town.lng,
      precision: 'city',
      country,
      state: town.state,
      city,
      zipcode: null,
    };
  });
}

export function postcodeLabel(country: string, zipcode: string, city: string | null, state: string | null): string {
  if (!city) return zipcode;
  if (state && STATE_BEFORE_POSTCODE.has(country)) return `${city}, ${state} ${zipcode}`;
  return POSTCODE_LAST.has(country) ? `${city} ${zipcode}` : `${zipcode} ${city}`;
}

export const streetLine = (country: string, street: string, nr = ''): string =>
  (NUMBER_BEFORE_STREET.has(country) ? `${nr} ${street}` : `${street} ${nr}`).trim();
