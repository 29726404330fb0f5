import { POSTCODE_REGEXES } from 'postcode-validator/lib/cjs/postcode-regexes.js';

interface Format {
  /** Where the separator goes: a pattern for the bare code, and its replacement. */
  layout?: [RegExp, string];
  /** What a search may give, if that is more than whole postcodes. */
  search?: string;
  /** The part of a code that tables list. */
  area?: RegExp;
}

const BRITISH: Format = {
  layout: [/^([A-Z]{1,2}\d[A-Z\d]?)(\d[A-Z]{2})$/, '$1 $2'],
  search: '[A-Z]{1,2}\\d[A-Z\\d]?(?: ?\\d[A-Z]{2})?',
  area: /^.+(?=\d[A-Z]{2}$)/,
};
const THREE_AND_TWO: Format = { layout: [/^(\d{3})(\d{2})$/, '$1 $2'] };

const FORMATS: Record<string, Format> = {
  AR: { search: '[A-Z]?\\d{4}(?:[A-Z]{3})?', area: /\d{4}/ },
  BR: { layout: [/^(\d{5})(\d{3})$/, '$1-$2'], area: /^\d{5}/ },
  CA: { layout: [/^([A-Z]\d[A-Z])(\d[A-Z]\d)$/, '$1 $2'], search: '[A-Z]\\d[A-Z](?:[ -]?\\d[A-Z]\\d)?', area: /^.{3}/ },
  CZ: THREE_AND_TWO,
  GB: BRITISH,
  GG: BRITISH,
  GR: THREE_AND_TWO,
  IE: { layout: [/^([A-Z]\d[\dW])(\w{4})$/, '$1 $2'], search: '[A-Z]\\d[\\dW](?:[ -]?[A-Z\\d]{4})?', area: /^.{3}/ },
  IM: BRITISH,
  JE: BRITISH,
  JP: { layout: [/^(\d{3})(\d{4})$/, '$1-$2'], search: '〒? ?[0-9０-９]{3}[ ー−－-]?[0-9０-９]{4}' },
  MT: { layout: [/^([A-Z]{3})(\d{2,4})$/, '$1 $2'], area: /^[A-Z]{3}/ },
  NL: { layout: [/^(\d{4})([A-Z]{2})$/, '$1 $2'], search: '\\d{4}(?: ?[A-Z]{2})?', area: /^\d{4}/ },
  PL: { layout: [/^(\d{2})(\d{3})$/, '$1-$2'], search: '\\d{2}[ -]?\\d{3}' },
  PT: { layout: [/^(\d{4})(\d{3})$/, '$1-$2'], search: '\\d{4}(?:[ -]?\\d{3})?', area: /^\d{4}/ },
  SE: THREE_AND_TWO,
  SK: THREE_AND_TWO,
  US: { layout: [/^(\d{5})(\d{4})$/, '$1-$2'], search: '\\d{5}(?:[ -]?\\d{4})?', area: /^\d{5}/ },
};

/** The lengths of the codes that can start with a zero, and how many zeros there can be. */
const LEADING_ZEROS: Record<string, [lengths: number[], zeros: number]> = {
  AU: [[4], 1],
  BR: [[8], 1],
  DE: [[5], 1],
  DK: [[4], 1],
  DZ: [[5], 1],
  ES: [[5], 1],
  FI: [[5], 2],
  FR: [[5], 1],
  IT: [[5], 3],
  JP: [[7], 2],
  KR: [[5], 1],
  LT: [[5], 1],
  MX: [[5], 1],
  MY: [[5], 1],
  NO: [[4], 2],
  NZ: [[4], 1],
  PL: [[5], 1],
  PR: [[5], 2],
  RO: [[6], 1],
  SG: [[6], 1],
  SK: [[5], 1],
  TR: [[5], 1],
  UA: [[5], 1],
  US: [[5, 9], 2],
  ZA: [[4], 2],
};

/** The letters on cars, which older addresses put before the postcode. */
const VEHICLE_CODES: Record<string, string> = {
  AT: 'A',
  BE: 'B',
  DE: 'D',
  ES: 'E',
  FR: 'F',
  HU: 'H',
  IT: 'I',
  LI: 'FL',
  LU: 'L',
  NO: 'N',
  PT: 'P',
  SE: 'S',
};

const wholePattern = (country: string): RegExp | undefined => POSTCODE_REGEXES.get(country);
const countryPrefix = (country: string): string => `(?:${country}|${VEHICLE_CODES[country] ?? country})[ -]*`;

function withLeadingZeros(country: string, digits: string): string {
  const [lengths, zeros] = LEADING_ZEROS[country] ?? [[], 0];
  const length = lengths.find((full) => digits.length <= full && digits.length >= full - zeros);
  return digits.padStart(length ?? 0, '0');
}

/** A postcode as its country writes it. Text that is none is only trimmed and put in capitals. */
export function normalizePostcode(country: string, text: string): string {
  const typed = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\p{Pd}−ー]/gu, '-')
    .replace(/[\s〒]+/g, ' ')
    .trim();
  if (!wholePattern(country)) return typed;
  const unprefixed = typed.replace(new RegExp(`^${countryPrefix(country)}(?=\\d)`), '');
  for (const candidate of [unprefixed, typed]) {
    const bare = candidate.replace(/^\d{3,4}(?=-\d{4}$)/, (zip) => (country === 'US' ? zip.padStart(5, '0') : zip));
    const compact = (/^\d+$/.test(bare) ? withLeadingZeros(country, bare) : bare).replace(/[ -]/g, '');
    const code = formatPostcodeKey(country, compact);
    if (isSearchablePostcode(country, code)) return code;
  }
  return typed;
}

/** Whether it is a whole postcode, once normalised. */
export function isValidPostcode(country: string, text: string): boolean {
  const code = normalizePostcode(country, text);
  const pattern = wholePattern(country);
  return !pattern || (code !== '' && pattern.test(code));
}

const searchSource = (country: string): string | undefined =>
  FORMATS[country]?.search ?? wholePattern(country)?.source.slice(1, -1).replaceAll('[\\-]', '-');

/** Whether a normalised code is a whole postcode, or enough of one to search by. */
export function isSearchablePostcode(country: string, code: string): boolean {
  return code !== '' && new RegExp(`^(?:${searchSource(country) ?? '.+'})$`).test(code);
}

/** A regular expression, to be matched without case, for what a search form should accept. */
export function postcodePattern(country: string): string | null {
  const source = searchSource(country);
  return source ? `^(?:${countryPrefix(country)}(?=\\d))?(?:${source})$` : null;
}

/** A normalised code as tables keep it. */
export const postcodeKey = (code: string): string => code.replace(/[^A-Z\d]/g, '');

export function formatPostcodeKey(country: string, key: string): string {
  const layout = FORMATS[country]?.layout;
  return layout ? key.replace(...layout) : key;
}

/** The key of the area that a code lies in, such as `SW1A` for `SW1A 1AA`, if its country has such areas. */
export const areaKey = (country: string, code: string): string | undefined =>
  FORMATS[country]?.area?.exec(postcodeKey(code))?.[0];
