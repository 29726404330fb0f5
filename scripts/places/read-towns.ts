import type { Names } from '../../api/src/core/languages.ts';
import { listedTowns } from '../map/geonames.ts';
import { townNames } from '../map/town-names.ts';
import type { State } from './states.ts';

export interface SourceTown {
  country: string;
  name: string;
  names: Names;
  alternateNames: string[];
  lat: number;
  lng: number;
  population: number;
  state: string | null;
  timeZone: string;
  isDistrict: boolean;
}

/** GeoNames lists these under their English names. */
const LOCAL_NAMES: Record<string, string> = {
  'AT Vienna': 'Wien',
  'BE Brussels': 'Bruxelles',
  'BE Ostend': 'Oostende',
  'CH Sitten': 'Sion',
  'CZ Pilsen': 'Plzeň',
  'CZ Prague': 'Praha',
  'DE Munich': 'München',
  'DK Copenhagen': 'København',
  'FR Dunkirk': 'Dunkerque',
  'IT Florence': 'Firenze',
  'IT Genoa': 'Genova',
  'IT Milan': 'Milano',
  'IT Naples': 'Napoli',
  'IT Rome': 'Roma',
  'IT Turin': 'Torino',
  'IT Venice': 'Venezia',
  'MX Mexico City': 'Ciudad de México',
  'NL The Hague': 'Den Haag',
  'PL Bielsko-Biala': 'Bielsko-Biała',
  'PL Warsaw': 'Warszawa',
  'PT Lisbon': 'Lisboa',
  'RO Bucharest': 'București',
  'RS Belgrade': 'Beograd',
  'SE Gothenburg': 'Göteborg',
};

/** And these under their local ones. */
const ENGLISH_NAMES: Record<string, string> = {
  'BE Antwerpen': 'Antwerp',
  'BE Brugge': 'Bruges',
  'BE Gent': 'Ghent',
  'CH Genève': 'Geneva',
  'CH Luzern': 'Lucerne',
  'DE Köln': 'Cologne',
  'DE Nürnberg': 'Nuremberg',
  'ES Sevilla': 'Seville',
  'IT Padova': 'Padua',
};

const rounded = (degrees: number): number => Math.round(degrees * 1e4) / 1e4;

function namesOf(countryCode: string, listed: string, alternateNames: string[]): Pick<SourceTown, 'name' | 'names'> {
  const key = `${countryCode} ${listed}`;
  const name = LOCAL_NAMES[key] ?? listed;
  const { name: _, ...onTheMap } = townNames({ name: listed, countryCode, alternateNames });
  const names = Object.entries({ 'name:en': ENGLISH_NAMES[key] ?? listed, ...onTheMap })
    .map(([field, text]) => [field.replace('name:', ''), text])
    .filter(([, text]) => text !== name);
  return { name, names: Object.fromEntries(names) };
}

/** The world's towns, largest first. */
export function readTowns(states: Map<string, State>): SourceTown[] {
  const towns: SourceTown[] = [];
  for (const {
    name,
    alternateNames,
    lat,
    lng,
    kind,
    countryCode: country,
    stateCode,
    population,
    timeZone,
  } of listedTowns()) {
    if (!timeZone) continue;
    towns.push({
      country,
      ...namesOf(country, name, alternateNames),
      alternateNames,
      lat: rounded(lat),
      lng: rounded(lng),
      population,
      state: states.get(`${country}.${stateCode}`)?.id ?? null,
      timeZone,
      isDistrict: kind === 'PPLX',
    });
  }
  return towns.sort((a, b) => b.population - a.population);
}
