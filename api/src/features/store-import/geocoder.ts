import type { Platform } from '../../platform/platform.ts';
import { hasStreetGeocoder, type Located, locate } from '../geocoding/locate.ts';
import type { AddressQuery } from '../geocoding/schemas.ts';
import type { Address } from './values.ts';

export type Geocoder = (address: Address) => Promise<Located>;

/** After this many failures in a row the service is taken to be down, or each further row would wait for it. */
const MOST_FAILURES = 20;

/** Locates the addresses of one import, each of them once. */
export function geocoderFor(platform: Platform): Geocoder {
  const answers = new Map<string, Located>();
  let failures = 0;

  async function ask(query: AddressQuery): Promise<Located> {
    const key = JSON.stringify(query);
    const known = answers.get(key);
    if (known) return known;
    const answer = await locate(platform, query);
    answers.set(key, answer);
    if (query.street) failures = answer.serviceFailed ? failures + 1 : 0;
    return answer;
  }

  return async ({ country = '', zipcode, city, state, street, nr }) => {
    const area = { country, zipcode: zipcode ?? undefined, city: city ?? undefined, state: state ?? undefined };
    if (!zipcode && !city) return { places: [], serviceFailed: false };
    if (!street || !hasStreetGeocoder(platform.config)) return ask(area);
    if (failures >= MOST_FAILURES) return { ...(await ask(area)), serviceFailed: true };
    return ask({ ...area, street, nr: nr ?? undefined });
  };
}
