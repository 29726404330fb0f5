import { countryName } from '../../core/countries.ts';
import { LANGUAGES } from '../../core/languages.ts';
import { nameKey } from './place-format.ts';
import { isSearchablePostcode, normalizePostcode } from './postcode-format.ts';
import type { AddressQuery } from './schemas.ts';
import { findState } from './states.ts';

/** A query with each part in its place, whichever field it was typed in. */
export interface Wanted {
  country: string;
  postcode: string | undefined;
  town: string | undefined;
  state: string | undefined;
}

const EVERYDAY_NAMES: Record<string, string[]> = { GB: ['UK', 'Great Britain'], US: ['USA'] };
const keysByCountry = new Map<string, string[]>();

function namesCountry(country: string, text: string): boolean {
  const keys =
    keysByCountry.get(country) ??
    [...LANGUAGES.map((language) => countryName(country, language)), ...(EVERYDAY_NAMES[country] ?? [])].map(nameKey);
  keysByCountry.set(country, keys);
  return keys.includes(nameKey(text));
}

const withoutCountry = (country: string, text: string): string =>
  text.replace(/,([^,]*)$/, (part, name) => (namesCountry(country, name) ? '' : part));

/** Takes a postcode off the start or the end of a text. */
function splitPostcode(country: string, text: string): { postcode?: string; rest: string } {
  const words = text.split(/\s+|(?<=,)/).filter(Boolean);
  for (const [start, end] of [[0, 3], [0, 2], [0, 1], [-2], [-1]] as [number, number?][]) {
    const typed = words.slice(start, end).join(' ').replace(/,$/, '');
    const rest = (end ? words.slice(end) : words.slice(0, start)).join(' ').replace(/,$/, '');
    const postcode = normalizePostcode(country, typed);
    // In `3731 De Bilt`, `De` is not the postcode's letters.
    const takesWord = /(?:^| )\p{Lu}\p{Ll}+(?: |$)/u.test(typed) && rest !== '';
    const isCode = /\d/.test(postcode) && !/\p{L}{4}/u.test(typed) && isSearchablePostcode(country, postcode);
    // In `Roma 10`, `10` is not a postcode that has lost its zeros.
    const isNumbering = /^\d\d?$/.test(typed) && rest !== '';
    if (isCode && !takesWord && !isNumbering) return { postcode, rest };
  }
  return { rest: text };
}

/** Japanese runs prefecture, town and ward together. Tokyo's wards belong to the prefecture itself. */
function japaneseWithCommas(text: string): string {
  const [, prefecture, rest = ''] = /^(東京都|北海道|京都府|大阪府|.{2,3}県)?\s*(.*)$/.exec(text) ?? [];
  const town = /^(?:.+郡(?=.+[町村]))?(.+市|.{2,}?[町村])/.exec(rest)?.[1] ?? rest;
  if (prefecture && (!rest || (prefecture === '東京都' && /^[^市]+区/.test(rest))))
    return prefecture.replace(/[都府県]$/, '');
  return [town, prefecture].filter(Boolean).join(', ');
}

export function readQuery({ country, zipcode = '', city = '', state = '' }: AddressQuery): Wanted {
  const fromZipcode = splitPostcode(country, zipcode.trim());
  const fromCity = splitPostcode(country, withoutCountry(country, city.trim()));
  const typed = [fromCity.rest, fromZipcode.rest].find((rest) => /\p{L}/u.test(rest));
  const text = typed && country === 'JP' ? japaneseWithCommas(typed) : typed;
  const [, beforeComma, afterComma = ''] = /^(.+),([^,]+)$/.exec(text ?? '') ?? [];
  const typedState = /\p{L}/u.test(afterComma) ? findState(country, afterComma) : undefined;
  return {
    country,
    postcode: fromZipcode.postcode ?? fromCity.postcode,
    town: typedState ? beforeComma : text,
    state: typedState ?? findState(country, state),
  };
}
