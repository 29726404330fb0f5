import { shippedLanguage } from '../../core/languages.ts';
import { readPlaceFile } from './place-files.ts';
import { nameKey, type StateRecord } from './place-format.ts';

let statesByCountry: Map<string, StateRecord[]> | undefined;
const idsByCountry = new WeakMap<StateRecord[], Map<string, string>>();

function recordsOf(country: string): StateRecord[] {
  statesByCountry ??= new Map(JSON.parse(readPlaceFile('states.json').toString()));
  return statesByCountry.get(country) ?? [];
}

const nameOf = ({ id, names }: StateRecord, language: string): string =>
  names[shippedLanguage(language)] ?? names.local ?? names.en ?? id;

/** In the alphabetical order of the language. */
export function statesOf(country: string, language: string): { id: string; name: string }[] {
  const { compare } = new Intl.Collator(shippedLanguage(language));
  return recordsOf(country)
    .map((state) => ({ id: state.id, name: nameOf(state, language) }))
    .sort((a, b) => compare(a.name, b.name));
}

export function stateName(country: string, id: string | null, language: string): string | undefined {
  const state = recordsOf(country).find((record) => record.id === id);
  return state && nameOf(state, language);
}

const TITLE = /^(?:state of|province of|freistaat|land|kanton|canton (?:de|du|of)|wojewodztwo) /;
const TRAILING_TITLE = /(?: (?:state|province|prefecture|voivodeship|region)|(?<=..)[都府県])$/;

const wholeKey = (text: string): string => nameKey(text).replaceAll(' ', '');
const untitledKey = (text: string): string =>
  nameKey(text).replace(TITLE, '').replace(TRAILING_TITLE, '').replaceAll(' ', '');

/** The id of the state that has this name or code: `Oregon`, `or` and `US-OR` give `OR`. */
export function findState(country: string, text: string): string | undefined {
  const records = recordsOf(country);
  let ids = idsByCountry.get(records);
  if (!ids) {
    ids = new Map();
    // Whole names come last, so that `Almaty` is not taken for `Almaty Region`.
    for (const keyOf of [untitledKey, wholeKey]) {
      for (const { id, names } of records) {
        for (const name of [...Object.values(names), `${country}-${id}`, id]) ids.set(keyOf(name), id);
      }
    }
    idsByCountry.set(records, ids);
  }
  return ids.get(wholeKey(text)) ?? ids.get(untitledKey(text));
}
