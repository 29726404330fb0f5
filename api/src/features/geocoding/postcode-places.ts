import { distanceKm, type Point } from '../../platform/sphere.ts';
import { type Locality, postcodeLabel } from './labels.ts';
import { nameKey } from './place-format.ts';
import { areaKey, postcodeKey } from './postcode-format.ts';
import type { PostcodeTable } from './postcode-tables.ts';
import type { Place } from './schemas.ts';
import type { PostcodeRow } from './tables.ts';
import { isWithinReach, type Match, townsNamed } from './town-index.ts';
import { type Town, townName } from './towns.ts';

/** The item nearest to the median, which a stray one cannot pull away. There must be at least one. */
export function middleOf<Item extends Point>(items: Item[]): Item {
  const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
  const middle = { lat: median(items.map(({ lat }) => lat)), lng: median(items.map(({ lng }) => lng)) };
  return items.reduce((best, item) => (distanceKm(item, middle) < distanceKm(best, middle) ? item : best));
}

/** The rows of a postcode, or of as much of it as the table has. */
export async function rowsOfPostcode(table: PostcodeTable, country: string, code: string): Promise<PostcodeRow[]> {
  const key = postcodeKey(code);
  const whole = await table.withCode(key);
  const area = areaKey(country, code);
  if (whole.length > 0 || !area) return whole;
  // Brazil's table lists each area by its first code. Portugal's has whole codes only, though people give the area.
  if (country === 'BR') return table.withCode(`${area}000`);
  return area === key ? table.startingWith(key) : table.withCode(area);
}

/** Some rows add a district, as `Wien, Simmering` does. */
const townPart = (place: string): string => place.replace(/,.*/, '');

const townOfRow = (country: string, row: PostcodeRow): Match | undefined =>
  townsNamed(country, nameKey(townPart(row.place))).find(({ town }) => isWithinReach(town, row));

/** The rows that carry the typed town's name or, failing that, a part of it: `Dresden` in `Dresden Friedrichstadt`. */
function rowsNamed<Row extends PostcodeRow>(rows: Row[], typed: string): Row[] {
  const key = nameKey(typed);
  const same = rows.filter(({ place }) => nameKey(place) === key);
  if (same.length > 0) return same;
  const holds = (long: string, short: string): boolean => ` ${long} `.includes(` ${short} `);
  return rows.filter(({ place }) => holds(key, nameKey(place)) || holds(nameKey(place), key));
}

/** A postcode stands for the place typed with it, else for its largest town, else for the middle of its places. */
export function postcodePlace(
  country: string,
  zipcode: string,
  rows: PostcodeRow[],
  language: string,
  typed?: { name: string; towns: Town[] },
): Place {
  const all = rows.map((row) => ({ ...row, match: townOfRow(country, row) }));
  const named = typed ? rowsNamed(all, typed.name) : [];
  const translated = all.filter(({ match }) => match && typed?.towns.includes(match.town));
  const candidates = [named, translated].find((some) => some.length > 0) ?? all;
  const largest = Math.max(...candidates.map(({ match }) => match?.weight ?? 0));
  const { lat, lng, state, place, match } = middleOf(candidates.filter((row) => (row.match?.weight ?? 0) === largest));
  const city = (match && !match.isAlternate ? townName(match.town, language) : townPart(place)) || null;
  const label = postcodeLabel(country, zipcode, city && city + place.slice(townPart(place).length), state);
  return { label, latitude: lat, longitude: lng, precision: 'postcode', country, state, city, zipcode };
}

/** The places of this name in the table, which knows hamlets that the list of towns does not. */
export async function hamletsNamed(table: PostcodeTable, name: string, state?: string): Promise<Locality[]> {
  const groups: PostcodeRow[][] = [];
  for (const row of await table.inPlace(nameKey(name))) {
    if (state && row.state !== state) continue;
    const group = groups.find((rows) => rows.some((other) => isWithinReach(other, row)));
    if (group) group.push(row);
    else groups.push([row]);
  }
  return groups
    .sort((a, b) => b.length - a.length)
    .map(middleOf)
    .map(({ place, state, lat, lng }) => ({ name: place, names: undefined, state, lat, lng }));
}
