import { LRUCache } from 'lru-cache';
import { IANAZone } from 'luxon';
import { type Names, shippedLanguage } from '../../core/languages.ts';
import { distanceKm, type Point } from '../../platform/sphere.ts';
import { nearestFinder } from './nearest.ts';
import { readCountryFile, readPlaceFile } from './place-files.ts';
import type { TownFile } from './place-format.ts';

export interface Town extends Point {
  /** As it is spelt there, in Latin letters. */
  name: string;
  /** The languages that call it something else. */
  names: Names | undefined;
  state: string | null;
  population: number;
  timeZone: string;
  /** A part of a larger town. */
  isDistrict: boolean;
}

interface Country {
  townsAndDistricts: Town[];
  towns: Town[];
  findNearest?: (point: Point) => Town | undefined;
}

const CACHED_TOWNS = 110_000;

function readCountry(code: string): Country {
  const text = readCountryFile(code, 'towns.json').toString();
  const { states, zones, towns }: TownFile = text ? JSON.parse(text) : { states: [], zones: [], towns: [] };
  const townsAndDistricts = towns.map(([name, lat, lng, population, state, zone, isDistrict, names]) => ({
    name,
    names,
    state: states[state] ?? null,
    lat,
    lng,
    population,
    timeZone: zones[zone] ?? 'UTC',
    isDistrict: isDistrict === 1,
  }));
  return { townsAndDistricts, towns: townsAndDistricts.filter((town) => !town.isDistrict) };
}

const countries = new LRUCache<string, Country>({
  maxSize: CACHED_TOWNS,
  sizeCalculation: ({ townsAndDistricts }) => townsAndDistricts.length + 1,
  memoMethod: readCountry,
});

/** Largest first, without the districts of larger towns. */
export const townsOf = (country: string): readonly Town[] => countries.memo(country).towns;

/** In the order that the index of names refers to. */
export const townsAndDistrictsOf = (country: string): readonly Town[] => countries.memo(country).townsAndDistricts;

export const townName = (town: Pick<Town, 'name' | 'names'>, language: string): string =>
  town.names?.[shippedLanguage(language)] ?? town.name;

export function nearestTown(country: string, point: Point): { town: Town; km: number } | undefined {
  const loaded = countries.memo(country);
  loaded.findNearest ??= nearestFinder(loaded.towns);
  const town = loaded.findNearest(point);
  return town && { town, km: distanceKm(town, point) };
}

/** The nearest town's time zone or, without a point, the largest town's. */
export function timeZoneAt(country: string, point: Point | null): string {
  const town = point ? nearestTown(country, point)?.town : townsOf(country)[0];
  return town?.timeZone ?? 'UTC';
}

let countriesByZone: Map<string, string> | undefined;

export function countryOfTimeZone(zone: string): string | undefined {
  countriesByZone ??= new Map(JSON.parse(readPlaceFile('zones.json').toString()));
  const country = countriesByZone.get(zone);
  if (country || !IANAZone.isValidZone(zone)) return country;
  return countriesByZone.get(new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone);
}
