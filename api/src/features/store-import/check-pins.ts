import { countryName } from '../../core/countries.ts';
import { distanceKm, type Point } from '../../platform/sphere.ts';
import { matchTowns } from '../geocoding/find-towns.ts';
import { pointOf } from '../geocoding/labels.ts';
import { stateName } from '../geocoding/states.ts';
import { nearestTown, townsOf } from '../geocoding/towns.ts';
import type { Entry } from './entry.ts';
import type { Geocoder } from './geocoder.ts';
import type { Address } from './values.ts';

/** How far a store can be from the middle of its town or postcode, and from any town at all. */
const REACH_KM = { usual: { address: 50, country: 100 }, vast: { address: 150, country: 500 } };
const VAST_COUNTRIES = new Set('AR AU BR CA CL CN DZ GL KZ MN NA RU SA US ZA'.split(' '));

/** Says how a point contradicts an address, if it does. */
async function doubtAbout(point: Point, address: Address, geocoder: Geocoder): Promise<string | undefined> {
  const { country = '', state, zipcode, city } = address;
  if (Math.abs(point.lat) > 90) return 'have a latitude beyond 90°';
  const reach = VAST_COUNTRIES.has(country) ? REACH_KM.vast : REACH_KM.usual;
  const nearest = nearestTown(country, point);
  if (!nearest) return undefined;
  if (nearest.km > reach.country) return `are not in ${countryName(country, 'en')}`;
  if (nearest.town.name === city && (!state || nearest.town.state === state)) return undefined;

  const isNear = (place: Point): boolean => distanceKm(place, point) <= reach.address;
  const farFrom = (name: string, places: Point[]): string =>
    `are near ${nearest.town.name}, ${Math.round(Math.min(...places.map((place) => distanceKm(place, point))))} km from ${name}`;
  const region = stateName(country, state ?? null, 'en');
  const namesakes = city
    ? matchTowns(country, city, (region && state) || undefined, false).map(({ town }) => town)
    : [];
  if (namesakes.some(isNear)) return undefined;

  const [area] = zipcode ? (await geocoder({ country, zipcode })).places : [];
  if (area?.precision === 'postcode') return isNear(pointOf(area)) ? undefined : farFrom(area.label, [pointOf(area)]);
  if (city && namesakes.length > 0) return farFrom(city, namesakes);
  if (!region || nearest.town.state === state) return undefined;
  return townsOf(country).some((town) => town.state === state && isNear(town))
    ? undefined
    : `are near ${nearest.town.name}, which is not in ${region}`;
}

/** Flags coordinates that don't suit the row's address, and turns them round if that makes them suit it. */
export async function checkPin({ values, store, warnings }: Entry, geocoder: Geocoder): Promise<void> {
  const { pin } = values;
  if (!pin) return;
  const address = { ...store?.current, ...values };
  const doubt = await doubtAbout(pin, address, geocoder);
  if (!doubt) return;

  const swapped = { lat: pin.lng, lng: pin.lat };
  const subject = `The coordinates ${pin.lat}, ${pin.lng} ${doubt}.`;
  if (!(await doubtAbout(swapped, address, geocoder))) {
    values.pin = swapped;
    warnings.push(`${subject} Latitude and longitude are swapped, and were turned round.`);
  } else if (Math.abs(pin.lat) > 90) {
    delete values.pin;
    warnings.push(`${subject} They are ignored.`);
  } else {
    warnings.push(`${subject} They are kept; please check them.`);
  }
}
