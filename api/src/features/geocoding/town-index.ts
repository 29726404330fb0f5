import { distanceKm, type Point } from '../../platform/sphere.ts';
import { linesStartingWith } from './place-files.ts';
import { NAME_KIND } from './place-format.ts';
import { type Town, townsAndDistrictsOf } from './towns.ts';

export interface Match {
  town: Town;
  /** The key of the name that matched. */
  key: string;
  isAlternate: boolean;
  /** How likely the town is meant: its inhabitants, discounted for a district or a name that it rarely goes by. */
  weight: number;
}

/** Many villages have no count. */
const FEWEST_INHABITANTS = 500;
const ALTERNATE_DISCOUNT = 20;
const DISTRICT_DISCOUNT = 4;

/** How far a town's centre can be from its districts and postcodes. */
export const TOWN_REACH_KM = 30;

/** Every name whose key starts with `prefix`, likeliest first. A town can appear under several. */
export function namesStartingWith(country: string, prefix: string): Match[] {
  const towns = townsAndDistrictsOf(country);
  const matches: Match[] = [];
  for (const [key = '', kind, position] of linesStartingWith(country, 'names', prefix)) {
    const town = towns[Number(position)] as Town;
    const isAlternate = kind === NAME_KIND.alternate;
    const discount = (isAlternate ? ALTERNATE_DISCOUNT : 1) * (town.isDistrict ? DISTRICT_DISCOUNT : 1);
    matches.push({ town, key, isAlternate, weight: Math.max(town.population, FEWEST_INHABITANTS) / discount });
  }
  return matches.sort((a, b) => b.weight - a.weight);
}

export const townsNamed = (country: string, key: string): Match[] => namesStartingWith(country, `${key}\t`);

/** Without the towns for which it is only an alternate name. */
export const townsCalled = (country: string, key: string): Match[] =>
  townsNamed(country, key).filter(({ isAlternate }) => !isAlternate);

export const isWithinReach = (a: Point, b: Point): boolean => distanceKm(a, b) <= TOWN_REACH_KM;
