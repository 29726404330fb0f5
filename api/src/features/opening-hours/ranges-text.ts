import { fold } from '../../platform/text.ts';
import type { OpeningTime } from './schemas.ts';

export type Range = Omit<OpeningTime, 'dayOfWeek'>;

const CLOSED_WORDS =
  'off|closed|geschlossen|ruhetag|gesloten|ferm[eé]|chiuso|cerrado|zamkni[eę]te|nieczynne|定休日?|休業|休み';
const ALL_DAY_WORDS = '(?:open )?24(?:/7| ?h| hours| stunden|時間(?:営業)?)';
const CLOSED = new RegExp(`^(${CLOSED_WORDS})$`);
const ALL_DAY = new RegExp(`^${ALL_DAY_WORDS}$`, 'i');

/** Where the days of a rule end and its times begin. */
export const START_OF_RANGES = new RegExp(
  `(?:\\b(?:from|von|van|de|dalle|od) )?\\d|${ALL_DAY_WORDS}|${CLOSED_WORDS}`,
  'i',
);

const TIME = /^(\d{1,2})(?:[:.h時]?(\d{2})分?(?::00)?)? ?(?:([ap])\.?m\.?|h|uhr|uur|u|時)?$/;

interface Time {
  hour: number;
  minutes: number;
  half?: string;
}

function readTime(text: string): Time | undefined {
  const [, hour, minutes = '0', half] = TIME.exec(text.replace('noon', '12pm').replace('midnight', '12am')) ?? [];
  if (!hour || Number(minutes) > 59 || (half && Number(hour) > 12)) return undefined;
  return { hour: half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour), minutes: Number(minutes), half };
}

function readRange(text: string): Range | undefined {
  const [from = '', to = '', ...more] = text.replace(/^(from|von|van|de|dalle|od) /, '').split('-');
  const [opens, closes] = [readTime(from), readTime(to)];
  if (!opens || !closes || more.length > 0 || opens.hour > 23 || closes.hour > opens.hour + 24) return undefined;

  // `9-5` may end in the afternoon or at dawn, while `09:00-05:00` is clear.
  const mayBeAfternoon = !closes.half && !/^(0|\d\d:)/.test(to) && closes.hour < opens.hour && opens.hour <= 12;
  if (mayBeAfternoon) return undefined;
  const sharesAfternoon = !opens.half && closes.half === 'p' && opens.hour + 12 < closes.hour;
  if (sharesAfternoon && opens.hour > 5) return undefined;
  const endsAtMidnight = closes.hour % 24 === 0 && closes.minutes === 0;
  return {
    openingHour: opens.hour + (sharesAfternoon ? 12 : 0),
    openingMinutes: opens.minutes,
    closingHour: endsAtMidnight ? 24 : closes.hour % 24,
    closingMinutes: closes.minutes,
  };
}

/** Reads `08:00-12:00,14:00-18:00`, `9am - 5pm` or `closed`, which has no ranges. */
export function readRanges(text: string): Range[] | undefined {
  if (CLOSED.test(fold(text))) return [];
  if (ALL_DAY.test(text)) return [{ openingHour: 0, openingMinutes: 0, closingHour: 24, closingMinutes: 0 }];
  const ranges = text
    .toLowerCase()
    .replace(/ ?- ?| (to|bis|tot|à|a|alle|do) /g, '-')
    .split(/ ?[,;&/+、] ?| (?:and|und|en|et|e|y|i) |(?<=-[\d:.]+) (?=\d)/)
    .map(readRange);
  return ranges.every((range) => range !== undefined) ? ranges : undefined;
}

export const clock = (hour: number, minutes: number): string =>
  [hour, minutes].map((number) => String(number).padStart(2, '0')).join(':');

export const writeRanges = (ranges: Range[]): string =>
  ranges
    .map(
      (range) => `${clock(range.openingHour, range.openingMinutes)}-${clock(range.closingHour, range.closingMinutes)}`,
    )
    .sort()
    .join(',');
