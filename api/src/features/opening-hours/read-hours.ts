import { LANGUAGES, type Language } from '../../core/languages.ts';
import { readClosedDates } from './closed-dates-text.ts';
import { type Range, readRanges, START_OF_RANGES, writeRanges } from './ranges-text.ts';
import type { OpeningHours, OpeningTime } from './schemas.ts';
import { readWeekdays, WEEK } from './weekdays-text.ts';

export interface ReadHours {
  hours: OpeningHours;
  /** The parts that were not understood. They are in the note, beside the rules for holidays. */
  unread: string[];
}

interface Rule {
  days: number[];
  ranges: Range[];
  holidayNote?: string;
}

/** A comma or a space starts another rule where it follows times and comes before days. */
const NEXT_RULE =
  /(?<=\d|\d ?(?:[ap]\.?m\.?|h|uhr|uur)|off|closed|geschlossen)(?: ?[,/] ?| (?=\p{L}{2,}[-:]|(?:mo|tu|di|we|mi|th|fr|sa|su|so)\p{L}*\.? ))(?=\p{L})/iu;

const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[‐-―−~〜]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();

function readRule(text: string, language: Language): Rule | undefined {
  const start = text.search(START_OF_RANGES);
  if (start < 0) return undefined;
  const weekdays = readWeekdays(text.slice(0, start).replace(/[: ]+$/, ''), language);
  const ranges = readRanges(text.slice(start));
  if (!weekdays || !ranges) return undefined;
  const { days, holidays } = weekdays;
  return { days, ranges, holidayNote: holidays.length > 0 ? `${holidays} ${text.slice(start)}` : undefined };
}

const timesOf = (week: Map<number, Range[]>): OpeningTime[] =>
  WEEK.flatMap((dayOfWeek) =>
    [...new Map(week.get(dayOfWeek)?.map((range) => [writeRanges([range]), range]))]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([, range]) => ({ dayOfWeek, ...range })),
  );

function readIn(language: Language, sentences: string[]): ReadHours {
  const week = new Map<number, Range[]>();
  const closedDates: string[] = [];
  const notes: string[] = [];
  const unread: string[] = [];
  let previous: Rule | undefined;

  for (const sentence of sentences) {
    const dates = readClosedDates(tidy(sentence));
    if (dates) {
      closedDates.push(...dates);
      continue;
    }
    const parts = tidy(sentence).split(NEXT_RULE);
    const rules = parts.map((part) => readRule(part, language));
    if (!rules.every((rule) => rule !== undefined)) {
      notes.push(sentence);
      unread.push(sentence);
      continue;
    }
    rules.forEach((rule, index) => {
      // Bare times go on with the rule before them: `Mo-Fr 9-12; 14-18`.
      if (previous && /^\d/.test(parts[index] ?? '')) rule.days = previous.days;
      // A rule replaces earlier ones for its days, unless it follows a comma or names the same days again.
      const adds = rule.ranges.length > 0 && (index > 0 || `${rule.days}` === `${previous?.days}`);
      for (const day of rule.days) {
        const kept = adds ? week.get(day)?.filter((range) => !rule.ranges.some((next) => overlap(range, next))) : [];
        week.set(day, [...(kept ?? []), ...rule.ranges]);
      }
      if (rule.holidayNote) notes.push(rule.holidayNote);
      previous = rule;
    });
  }
  const note = notes.join('; ') || null;
  return { hours: { times: timesOf(week), closedDates: [...new Set(closedDates)].sort(), note }, unread };
}

function overlap(a: Range, b: Range): boolean {
  const opens = (range: Range): number => range.openingHour * 60 + range.openingMinutes;
  const closes = (range: Range): number => range.closingHour * 60 + range.closingMinutes;
  return opens(a) < closes(b) && opens(b) < closes(a);
}

/** Reads the common OpenStreetMap forms, and hours as people write them in one of the shipped languages. */
export function readHours(text: string): ReadHours {
  const sentences = text
    .split(/[;|\n]/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
  // One text has one language: `ma` is Monday in Dutch, and `mar` is Tuesday in Italian.
  const best = LANGUAGES.map((language) => readIn(language, sentences)).reduce((best, reading) =>
    reading.unread.length < best.unread.length ? reading : best,
  );
  const { times, closedDates } = best.hours;
  if (times.length > 0 || closedDates.length > 0) return best;
  return { ...best, hours: { times, closedDates, note: text || null } };
}

/** Reads one text for each weekday. A day that is not understood goes into the note, under its label. */
export function readDailyHours(days: { day: number; label: string; text: string }[]): ReadHours {
  const week = new Map<number, Range[]>();
  const unread: string[] = [];
  for (const { day, label, text } of days.filter(({ text }) => text)) {
    const ranges = readRanges(tidy(text.replaceAll('\n', ',')));
    if (ranges) week.set(day, ranges);
    else unread.push(`${label}: ${text}`);
  }
  return { hours: { times: timesOf(week), closedDates: [], note: unread.join('; ') || null }, unread };
}
