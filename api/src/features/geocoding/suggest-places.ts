import { groupBy } from '../../platform/batches.ts';
import type { Db } from '../../platform/database/db.ts';
import { townPlaces } from './labels.ts';
import { locateBuiltIn } from './locate-built-in.ts';
import { keyPrefixes, nameKey } from './place-format.ts';
import { formatPostcodeKey, postcodeKey } from './postcode-format.ts';
import { postcodePlace } from './postcode-places.ts';
import { postcodeTableOf } from './postcode-tables.ts';
import { readQuery } from './read-query.ts';
import type { Place, SuggestionQuery } from './schemas.ts';
import { findState, stateName } from './states.ts';
import { storePostcodesStartingWith } from './store-postcodes.ts';
import { namesStartingWith } from './town-index.ts';
import type { Town } from './towns.ts';

const MOST_SUGGESTIONS = 8;

function suggestTowns({ country, q, language }: SuggestionQuery, state: string | undefined): Place[] {
  const [name = '', region = ''] = q.split(',').map(nameKey);
  if (!name) return [];
  const isInRegion = (town: Town): boolean =>
    region
      ? [town.state, stateName(country, town.state, language)].some((text) => nameKey(text ?? '').startsWith(region))
      : !state || town.state === state;
  const matches = (q.includes(',') ? [`${name}\t`] : keyPrefixes(q))
    .flatMap((prefix) => namesStartingWith(country, prefix))
    .filter(({ town }) => isInRegion(town))
    .sort((a, b) => b.weight - a.weight);
  const own = matches.filter(({ isAlternate }) => !isAlternate);
  // A town suggested for a name that its label doesn't show looks like a mistake, unless that is typed in full.
  const shown = own.length === 0 ? matches : matches.filter(({ isAlternate, key }) => !isAlternate || key === name);
  const towns = [...new Set(shown.map(({ town }) => town))];

  // A village whose whole name is typed must not stay hidden behind larger towns that only start like it.
  const typedInFull = own.find(({ key }) => key === name)?.town;
  if (typedInFull && towns.indexOf(typedInFull) >= MOST_SUGGESTIONS) towns[MOST_SUGGESTIONS - 1] = typedInFull;
  return townPlaces(country, towns.slice(0, MOST_SUGGESTIONS), language);
}

async function suggestPostcodes(db: Db, query: SuggestionQuery, state: string | undefined): Promise<Place[]> {
  const { country, language } = query;
  const prefix = postcodeKey(query.q.normalize('NFKC').toUpperCase());
  if (!/\d/.test(prefix)) return [];
  const table = await postcodeTableOf(db, country);
  const rows = await (table
    ? table.startingWith(prefix, state)
    : storePostcodesStartingWith(db, country, prefix, state));
  return [...groupBy(rows, ({ code }) => code)].slice(0, MOST_SUGGESTIONS).map(([key, ofCode]) => ({
    ...postcodePlace(country, formatPostcodeKey(country, key), ofCode, language),
    precision: table ? 'postcode' : 'approximate',
  }));
}

/** Postcodes or towns that start with the text or, if none does, what a search for it would find in our own data. */
export async function suggestPlaces(db: Db, query: SuggestionQuery): Promise<Place[]> {
  const state = findState(query.country, query.state ?? '');
  const postcodes = await suggestPostcodes(db, query, state);
  if (postcodes.length > 0) return postcodes;
  const towns = suggestTowns(query, state);
  if (towns.length > 0) return towns;

  const wanted = readQuery({ country: query.country, city: query.q, state: query.state });
  // Bare digits are a postcode half typed, not one that has lost its zero.
  if (/^\d+$/.test(query.q) && postcodeKey(wanted.postcode ?? '') !== query.q) return [];
  const found = await locateBuiltIn(db, wanted, query.language);
  return found.filter(({ precision }) => precision !== 'approximate').slice(0, MOST_SUGGESTIONS);
}
