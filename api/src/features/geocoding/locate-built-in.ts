import type { Db } from '../../platform/database/db.ts';
import { distanceKm, type Point } from '../../platform/sphere.ts';
import { candidatesAmong, matchTowns } from './find-towns.ts';
import { type Locality, postcodeLabel, townPlaces } from './labels.ts';
import { postcodeKey } from './postcode-format.ts';
import { hamletsNamed, middleOf, postcodePlace, rowsOfPostcode } from './postcode-places.ts';
import { type PostcodeTable, postcodeTableOf } from './postcode-tables.ts';
import type { Wanted } from './read-query.ts';
import type { Place } from './schemas.ts';
import { type Approximation, approximateByStores } from './store-postcodes.ts';
import { isWithinReach } from './town-index.ts';
import { nearestTown } from './towns.ts';

/** How far similar postcodes can be from a town and still single it out among its namesakes. */
const HINT_REACH_KM = 60;

/** All the towns of a name, and those of them that are worth offering. */
async function findLocalities(
  { country, town, state }: Wanted,
  table: PostcodeTable | undefined,
): Promise<{ all: Locality[]; candidates: Locality[] }> {
  if (!town) return { all: [], candidates: [] };
  const strict = matchTowns(country, town, state, false);
  const hamlets = strict.length === 0 && table ? await hamletsNamed(table, town, state) : [];
  if (hamlets.length > 0) return { all: hamlets, candidates: hamlets };
  const matches = strict.length > 0 ? strict : matchTowns(country, town, state, true);
  return { all: matches.map((match) => match.town), candidates: candidatesAmong(matches) };
}

/** Roughly where a code that the table lacks would be. */
async function similarPostcodes(table: PostcodeTable, postcode: string): Promise<Point | undefined> {
  const rows = await table.startingWith(postcodeKey(postcode).slice(0, 3));
  return rows.length > 0 ? middleOf(rows) : undefined;
}

/** The town that is near the point, unless a namesake is almost as near. */
function nearestTo(point: Point, localities: Locality[]): Locality | undefined {
  const km = (locality: Locality): number => distanceKm(locality, point);
  const [first, second] = localities.toSorted((a, b) => km(a) - km(b));
  return first && km(first) <= HINT_REACH_KM && (!second || km(second) >= 2 * km(first)) ? first : undefined;
}

function approximatePlace(country: string, zipcode: string, guess: Approximation): Place {
  const city = guess.isSameCode ? guess.city : null;
  const state = nearestTown(country, guess)?.town.state ?? null;
  const label = postcodeLabel(country, zipcode, city, state);
  return { label, latitude: guess.lat, longitude: guess.lng, precision: 'approximate', country, state, city, zipcode };
}

/** Finds a postcode or town without asking an outside service. */
export async function locateBuiltIn(db: Db, wanted: Wanted, language: string): Promise<Place[]> {
  const { country, postcode, town } = wanted;
  const table = await postcodeTableOf(db, country);

  const rows = table && postcode ? await rowsOfPostcode(table, country, postcode) : [];
  if (postcode && rows.length > 0) {
    const typed = town && { name: town, towns: matchTowns(country, town, undefined, false).map((match) => match.town) };
    return [postcodePlace(country, postcode, rows, language, typed || undefined)];
  }

  const { all, candidates } = await findLocalities(wanted, table);
  if (!postcode) return townPlaces(country, candidates, language);

  const guess = table ? undefined : await approximateByStores(db, country, postcode);
  if (guess && (all.length === 0 || (guess.isSameCode && all.some((locality) => isWithinReach(locality, guess))))) {
    return [approximatePlace(country, postcode, guess)];
  }
  const hint = table && all.length > 1 ? await similarPostcodes(table, postcode) : guess;
  // A single shared digit says too little to prefer a village to the city of the same name.
  const hinted = hint && nearestTo(hint, guess?.sharedLength === 1 ? candidates : all);
  return townPlaces(country, hinted ? [hinted] : candidates, language);
}
