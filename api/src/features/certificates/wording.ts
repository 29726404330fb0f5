import { type Config, publicUrl } from '../../config.ts';
import type { Texts } from '../../core/brand-texts.ts';
import type { CalendarDate } from '../../platform/clock.ts';
import type { ShownAddress } from '../consumers/schemas.ts';
import { streetLine } from '../geocoding/labels.ts';

const JAPANESE = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const POSTCODE_LAST = ['AU', 'CA', 'GB', 'IE', 'NZ', 'US'];
/** What a site's contact has where nothing was given. */
const BLANKS = ['EMPTY', 'N/A'];

const joined = (parts: (string | null)[], separator = ' '): string => parts.filter(Boolean).join(separator);

export const verifyUrl = (config: Config, token: string): string => `${publicUrl(config)}/verify/${token}`;

export function wholeName(person: Record<'title' | 'firstname' | 'lastname', string | null>): string {
  const given = (part: string | null): string => (part && !BLANKS.includes(part) ? part : '');
  const [title, first, last] = [given(person.title), given(person.firstname), given(person.lastname)];
  return JAPANESE.test(last) && JAPANESE.test(first) ? last + first : joined([title, first, last]);
}

/** In the order of the address's own country, which is left out. */
export function addressLines({ street, nr, complement, zipcode, city, state, country }: ShownAddress): string[] {
  if (country === 'JP' && JAPANESE.test(city ?? '')) {
    const region = state && JAPANESE.test(state) ? state : null;
    return [joined([zipcode && `〒${zipcode}`, joined([region, city, street, nr], ''), complement])];
  }
  const town = POSTCODE_LAST.includes(country) ? [city, state, zipcode] : [zipcode, city];
  return [street && streetLine(country, street, nr ?? undefined), complement, joined(town)].filter(
    (line): line is string => Boolean(line),
  );
}

/** The words and formats of a certificate, its mail and its public check. */
export type Wording = Texts & Formats;

interface Formats {
  /** An instant is shown as its day in UTC. */
  day(value: CalendarDate | Date): string;
  number(value: number): string;
  years(count: number): string;
  size(watts: number): string;
  country(code: string): string;
}

const formatsByLocale = new Map<string, Formats>();

/** The country decides between, say, American and Australian dates. */
export function wordingOf(texts: Texts, country?: string): Wording {
  const locale = country ? `${texts.language}-${country}` : texts.language;
  const formats = formatsByLocale.get(locale) ?? createFormats(locale);
  formatsByLocale.set(locale, formats);
  return { ...texts, ...formats };
}

function createFormats(locale: string): Formats {
  const days = new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' });
  const numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 3 });
  const years = new Intl.NumberFormat(locale, { style: 'unit', unit: 'year', unitDisplay: 'long' });
  const countries = new Intl.DisplayNames(locale, { type: 'region' });
  return {
    day: (value) => days.format(new Date(value)),
    number: numbers.format,
    years: years.format,
    size: (watts) => `${numbers.format(watts / 1000)} kWp`,
    country: (code) => countries.of(code) ?? code,
  };
}
