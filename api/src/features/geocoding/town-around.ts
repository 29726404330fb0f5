import { setImmediate } from 'node:timers/promises';
import { COUNTRIES } from '../../core/countries.ts';
import { distanceKm, type Point } from '../../platform/sphere.ts';
import { readCountryFile } from './place-files.ts';
import type { TownFile } from './place-format.ts';
import { nearestTown, type Town, townsOf } from './towns.ts';

const SURROUNDINGS = { km: 12, degrees: 0.11 };
const AROUND = [-1, 0, 1];

const degreeAt = (lat: number, lng: number): number => Math.floor(lat) * 360 + ((Math.floor(lng) + 360) % 360);

/** Reads past the cache of towns, which would otherwise fill with the whole world. */
async function surveyCountries(): Promise<Map<number, Set<string>>> {
  const countries = new Map<number, Set<string>>();
  for (const country of COUNTRIES) {
    const { towns = [] }: Partial<TownFile> = JSON.parse(readCountryFile(country, 'towns.json').toString() || '{}');
    for (const [, lat, lng] of towns) {
      const degree = degreeAt(lat, lng);
      countries.set(degree, (countries.get(degree) ?? new Set<string>()).add(country));
    }
    await setImmediate();
  }
  return countries;
}

let countriesByDegree: ReturnType<typeof surveyCountries> | undefined;

/** The country of the nearest town; undefined if there is none within about a degree, as at sea. */
export async function countryAt(point: Point): Promise<string | undefined> {
  countriesByDegree ??= surveyCountries();
  const countries = await countriesByDegree;
  const degrees = AROUND.flatMap((north) => AROUND.map((east) => degreeAt(point.lat + north, point.lng + east)));
  const near = [...new Set(degrees.flatMap((degree) => [...(countries.get(degree) ?? [])]))];
  const distances = near.map((country) => ({ country, km: nearestTown(country, point)?.km ?? Infinity }));
  return distances.sort((a, b) => a.km - b.km)[0]?.country;
}

/** The town that people would name for a point: the largest in its surroundings, or else the nearest. */
export function townAround(country: string, point: Point): Town | undefined {
  const isClose = (town: Town): boolean =>
    Math.abs(town.lat - point.lat) < SURROUNDINGS.degrees && distanceKm(town, point) <= SURROUNDINGS.km;
  return townsOf(country).find(isClose) ?? nearestTown(country, point)?.town;
}
