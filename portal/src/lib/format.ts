import { useMemo } from 'react';
import type { Schemas } from '../api/types.ts';
import { inUnits } from './money.ts';
import { useLanguage } from './texts.ts';

type Moment = string | Date | null | undefined;

export interface AddressParts {
  street?: string | null;
  nr?: string | null;
  zipcode?: string | null;
  city?: string | null;
  state?: string | null;
  country?: string | null;
}

/** A missing value gives a dash. */
export interface Format {
  locale: string;
  /** Takes an instant or a calendar date (`2026-05-04`), which stays that day in every time zone. */
  date(value: Moment): string;
  dateTime(value: Moment): string;
  /** "3 days ago", "in 2 months" */
  relative(value: Moment): string;
  /** In the largest unit that fits: "45 min", "3 hr" */
  duration(seconds: number | null | undefined): string;
  number(value: number | null | undefined, options?: Intl.NumberFormatOptions): string;
  money(value: Schemas['Money']): string;
  country(code: string | null | undefined): string;
  list(items: string[]): string;
  /** One line, in the order of the address's country, without the country. */
  address(address: AddressParts): string;
}

export const NO_VALUE = '–';

const UNIT_SECONDS = { year: 31_557_600, month: 2_629_800, day: 86_400, hour: 3600, minute: 60 } as const;
const NUMBER_FIRST = ['AU', 'CA', 'FR', 'GB', 'IE', 'NZ', 'US'];
const POSTCODE_LAST = ['AU', 'CA', 'GB', 'IE', 'NZ', 'US'];

function inLargestUnit(seconds: number): [number, keyof typeof UNIT_SECONDS] {
  const units = Object.keys(UNIT_SECONDS) as (keyof typeof UNIT_SECONDS)[];
  const unit = units.find((name) => Math.abs(seconds) >= UNIT_SECONDS[name]) ?? 'minute';
  return [Math.round(seconds / UNIT_SECONDS[unit]), unit];
}

const toDate = (value: string | Date): Date =>
  new Date(typeof value === 'string' && value.length === 10 ? `${value}T00:00` : value);

const joined = (parts: (string | null | undefined)[], separator = ' '): string => parts.filter(Boolean).join(separator);

export const fullName = (person: {
  firstname?: string | null;
  lastname?: string | null;
  email?: string | null;
}): string => joined([person.firstname, person.lastname]) || (person.email ?? '');

function addressLine({ street, nr, zipcode, city, state, country }: AddressParts): string {
  const road = NUMBER_FIRST.includes(country ?? '') ? [nr, street] : [street, nr];
  const town = POSTCODE_LAST.includes(country ?? '') ? [city, state, zipcode] : [zipcode, city];
  return joined([joined(road), joined(town)], ', ') || NO_VALUE;
}

function createFormat(language: string): Format {
  // The browser knows the region: British and American English write dates differently.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });
  const times = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
  const distances = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  const countries = new Intl.DisplayNames(locale, { type: 'region' });
  return {
    locale,
    date: (value) => (value ? dates.format(toDate(value)) : NO_VALUE),
    dateTime: (value) => (value ? times.format(toDate(value)) : NO_VALUE),
    relative(value) {
      if (!value) return NO_VALUE;
      const [amount, unit] = inLargestUnit((toDate(value).getTime() - Date.now()) / 1000);
      return distances.format(amount, amount === 0 ? 'second' : unit);
    },
    duration(seconds) {
      if (seconds == null) return NO_VALUE;
      const [amount, unit] = inLargestUnit(seconds);
      return amount.toLocaleString(locale, { style: 'unit', unit });
    },
    number: (value, options) => value?.toLocaleString(locale, options) ?? NO_VALUE,
    money: (value) => inUnits(value).toLocaleString(locale, { style: 'currency', currency: value.currency }),
    country: (code) => (code ? (countries.of(code) ?? code) : NO_VALUE),
    list: (items) => new Intl.ListFormat(locale).format(items) || NO_VALUE,
    address: addressLine,
  };
}

export function useFormat(): Format {
  const language = useLanguage();
  return useMemo(() => createFormat(language), [language]);
}
