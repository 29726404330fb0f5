import { isSearchablePostcode, normalizePostcode } from '../geocoding/postcode-format.ts';
import { findState } from '../geocoding/states.ts';
import { findCountry } from './read-country.ts';

export interface AddressParts {
  street?: string;
  zipcode?: string;
  city?: string;
  state?: string;
}

/** Where an address names the state between town and postcode. */
const WRITES_STATE = new Set(['US', 'CA', 'AU', 'BR', 'MX', 'IN']);
const JAPANESE = /^〒? ?(\d{3}-?\d{4})? ?(東京都|北海道|(?:京都|大阪)府|\p{L}{2,3}?県)?(\p{L}+?[市区町村]) ?(.*)$/u;

const partsOf = (line: string): string[] =>
  line
    .split(/[,\n]/)
    .map((part) => part.replace(/\s+/g, ' ').trim())
    .filter(Boolean);

/** Takes a postcode off the start or the end of a text such as `10115 Berlin` or `London SW1A 1AA`. */
export function splitPostcode(country: string, text: string): { zipcode: string; rest: string } | undefined {
  if (!/\d/.test(text)) return undefined;
  const words = text.split(/,? /);
  for (const size of [2, 1, -2, -1]) {
    const [code, rest] =
      size > 0 ? [words.slice(0, size), words.slice(size)] : [words.slice(size), words.slice(0, size)];
    const typed = code.join(' ');
    // In `3731 De Bilt`, `De` is not the postcode's letters.
    if (!/\d/.test(typed) || /\p{L}{4}/u.test(typed) || (rest.length > 0 && /\p{Lu}\p{Ll}/u.test(typed))) continue;
    const zipcode = normalizePostcode(country, typed);
    // A house number must not pass for a postcode that has lost its zeros.
    if (rest.length > 0 && zipcode.replace(/\D/g, '').length > typed.replace(/\D/g, '').length) continue;
    if (isSearchablePostcode(country, zipcode)) return { zipcode, rest: rest.join(' ') };
  }
  return undefined;
}

/** The country that ends an address. Two letters there are more likely a state, as Georgia is in the US. */
export function countryInLine(line: string, assumed: string | undefined): string | undefined {
  const [last = '', ...before] = partsOf(line).reverse();
  if (before.length === 0 || (assumed && findState(assumed, last))) return undefined;
  const country = findCountry(last);
  return last.length > 2 || last === 'UK' || last === assumed ? country : undefined;
}

function takeState(country: string, parts: string[]): string | undefined {
  const words = parts.at(-1)?.split(' ') ?? [];
  for (const size of WRITES_STATE.has(country) ? [3, 2, 1] : []) {
    const [town, name] = [words.slice(0, -size).join(' '), words.slice(-size).join(' ')];
    // In `5 Main St, New York` and `Port Washington`, the name is the town's.
    const isAbbreviation = /^[A-Z]{2,3}$/.test(name);
    const followsTown = !town && parts.length > 1 && !/\d/.test(parts.at(-2) ?? '');
    const state = (isAbbreviation || followsTown) && findState(country, name);
    if (!state) continue;
    parts.splice(-1, 1, ...(town ? [town] : []));
    return state;
  }
  return undefined;
}

/** Splits a one-line address. A line of one part without digits is a town, unless `streetFirst` is set. */
export function splitAddress(country: string, line: string, streetFirst: boolean): AddressParts {
  const japanese = country === 'JP' && JAPANESE.exec(line.normalize('NFKC'));
  if (japanese) return { zipcode: japanese[1], state: japanese[2], city: japanese[3], street: japanese[4] };

  const parts = partsOf(line);
  if (countryInLine(line, country) === country) parts.pop();
  const [only = ''] = parts;
  const unpunctuated = parts.length === 1 && /^(.*\p{L}.* \d+ ?[a-z]?) (\d{4,5} \D+)$/u.exec(only);
  if (unpunctuated) parts.splice(0, 1, ...unpunctuated.slice(1));

  // A first part such as `12345 Main Street` starts with a house number.
  const mayHoldCode = (index: number): boolean =>
    index > 0 || (parts.length === 1 && !streetFirst && !(WRITES_STATE.has(country) && /^\d+ /.test(only)));
  const index = parts.findLastIndex((part, index) => mayHoldCode(index) && splitPostcode(country, part));
  const code = splitPostcode(country, parts[index] ?? '');
  if (code) {
    const after = parts.splice(index).slice(1);
    parts.push(...[code.rest || (parts.length < 2 && after[0]) || ''].filter(Boolean));
  }
  const state = takeState(country, parts);
  const last = parts.at(-1) ?? '';
  const endsInTown = code?.rest || state || (!/\d/.test(last) && (code || parts.length > 1 || !streetFirst));
  const city = endsInTown ? parts.pop() : undefined;
  return { street: parts.join(', '), zipcode: code?.zipcode, city, state };
}
