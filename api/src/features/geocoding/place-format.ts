// What the build writes to `dist/places`, and the server reads.
import type { Names } from '../../core/languages.ts';
import { fold } from '../../platform/text.ts';

/** `CC.towns.json` holds these, largest first. `state` and `zone` are positions in the file's own lists. */
export type TownRecord = [
  name: string,
  lat: number,
  lng: number,
  population: number,
  state: number,
  zone: number,
  isDistrict: 0 | 1,
  names?: Names,
];

export interface TownFile {
  states: (string | null)[];
  zones: string[];
  towns: TownRecord[];
}

/** `states.json` holds a list of these for each country. */
export interface StateRecord {
  id: string;
  /** Always has `en`. `local` serves the languages that have no entry. */
  names: Names;
}

/** How a line of `CC.names.tsv` (key, kind, town's position) names its town. */
export const NAME_KIND = {
  /** The town's name, at home or in a language that we label in. */
  own: '0',
  /** Its name without the river or region: `Frankfurt`. */
  short: '1',
  /** Any other name that it has or had. */
  alternate: '2',
} as const;

const ABBREVIATIONS = new Map([
  ['saint', 'st'],
  ['sankt', 'st'],
  ['sint', 'st'],
  ['sainte', 'ste'],
  ['mount', 'mt'],
  ['fort', 'ft'],
]);

/** Equal for the spellings of one name, such as `St. Gallen` and `Sankt Gallen`. */
export const nameKey = (name: string): string =>
  fold(name).replace(/(?<!\S)\S+(?= )/g, (word) => ABBREVIATIONS.get(word) ?? word);

/** The starts of the keys that a half-typed name can grow into: `Sain` may become `Sainsbury` or `St Louis`. */
export function keyPrefixes(typed: string): string[] {
  const key = nameKey(typed);
  const start = key.lastIndexOf(' ') + 1;
  const word = key.slice(start);
  const abbreviated = [...ABBREVIATIONS].filter(([long]) => word.length >= 3 && long.startsWith(word));
  return [key, ...new Set(abbreviated.map(([, short]) => `${key.slice(0, start)}${short} `))];
}

const QUALIFIER = /\s*[(/,]|[ -](?:am|an|auf|bei|im|in|ob|vor|aan|upon|on|sur|sous|en|nad|sul|shi)(?:[ -]|$)| [abi]\./;

/** A name without the river or region that tells it from its namesakes. */
export const withoutQualifier = (name: string): string => name.split(QUALIFIER)[0] ?? name;
