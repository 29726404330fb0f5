import { groupBy } from '../../platform/batches.ts';
import { distanceKm, type Point } from '../../platform/sphere.ts';
import { matchTowns } from '../geocoding/find-towns.ts';
import { pointOf } from '../geocoding/labels.ts';
import { stateName } from '../geocoding/states.ts';
import { nearestTown, townsOf } from '../geocoding/towns.ts';
import type { Entry } from './entry.ts';
import type { Geocoder } from './geocoder.ts';
import { type Note, note } from './notes.ts';
import type { Address } from './values.ts';

/** How far a store can be from the middle of its town or postcode, and from any town at all. */
const REACH_KM = { usual: { address: 50, country: 100 }, vast: { address: 150, country: 500 } };
const VAST_COUNTRIES = new Set('AR AU BR CA CL CN DZ GL KZ MN NA RU SA US ZA'.split(' '));

interface Evidence {
  geocoder: Geocoder;
  /** The file's pins in other towns with a similar postcode. */
  neighboursOf(address: Address): Point[];
}

const districtOf = ({ country, zipcode }: Address): string => (zipcode ? `${country} ${zipcode.slice(0, 2)}` : '');

export function evidenceFrom(entries: Entry[], geocoder: Geocoder): Evidence {
  const districts = groupBy(entries, ({ values }) => districtOf(values));
  districts.delete('');
  return {
    geocoder,
    neighboursOf: (address) =>
      districts.get(districtOf(address))?.flatMap(({ values }) => (values.city !== address.city && values.pin) || []) ??
      [],
  };
}

/** Says how a point contradicts an address, if it does. */
async function doubtAbout(point: Point, address: Address, evidence: Evidence): Promise<Note | undefined> {
  const { country = '', state, zipcode, city } = address;
  if (Math.abs(point.lat) > 90) return note('pin_beyond_pole');
  const reach = VAST_COUNTRIES.has(country) ? REACH_KM.vast : REACH_KM.usual;
  const nearest = nearestTown(country, point);
  if (!nearest) return undefined;
  if (nearest.km > reach.country) return note('pin_outside_country', { country });
  if (nearest.town.name === city && (!state || nearest.town.state === state)) return undefined;

  const isNear = (place: Point): boolean => distanceKm(place, point) <= reach.address;
  const farFrom = (name: string, places: Point[]): Note => {
    const km = Math.round(Math.min(...places.map((place) => distanceKm(place, point))));
    return note('pin_far_away', { town: nearest.town.name, km, place: name });
  };
  const region = stateName(country, state ?? null, 'en');
  const namesakes = city
    ? matchTowns(country, city, (region && state) || undefined, false).map(({ town }) => town)
    : [];
  if (namesakes.some(isNear)) return undefined;

  const [area] = zipcode ? (await evidence.geocoder({ country, zipcode })).places : [];
  if (area?.precision === 'postcode') return isNear(pointOf(area)) ? undefined : farFrom(area.label, [pointOf(area)]);
  // The list of towns lacks some small ones, so a far namesake alone is weak evidence.
  if (city && namesakes.length > 0 && !evidence.neighboursOf(address).some(isNear)) return farFrom(city, namesakes);
  if (!region || nearest.town.state === state) return undefined;
  return townsOf(country).some((town) => town.state === state && isNear(town))
    ? undefined
    : note('pin_outside_state', { town: nearest.town.name, state: region });
}

/** Flags coordinates that don't suit the row's address, and turns them round if that makes them suit it. */
export async function checkPin({ values, store, warnings }: Entry, evidence: Evidence): Promise<void> {
  const { pin } = values;
  if (!pin) return;
  const address = { ...store?.current, ...values };
  const doubt = await doubtAbout(pin, address, evidence);
  if (!doubt) return;

  const swapped = { lat: pin.lng, lng: pin.lat };
  const subject = note(doubt.code, { ...doubt.values, ...pin });
  if (!(await doubtAbout(swapped, address, evidence))) {
    values.pin = swapped;
    warnings.push([subject, note('pin_turned')]);
  } else if (Math.abs(pin.lat) > 90) {
    delete values.pin;
    warnings.push([subject, note('pin_ignored')]);
  } else {
    warnings.push([subject, note('pin_kept')]);
  }
}
