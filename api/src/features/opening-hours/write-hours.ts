import { writeClosedDates } from './closed-dates-text.ts';
import { writeRanges } from './ranges-text.ts';
import type { OpeningHours } from './schemas.ts';
import { DAY_CODES, WEEK } from './weekdays-text.ts';

/** Writes hours in OpenStreetMap's form, such as `Mo-Fr 09:00-18:00; Dec 25 off`, with the note at the end. */
export function writeHours({ times, closedDates, note }: OpeningHours): string {
  const runs: { first: number; last: number; ranges: string }[] = [];
  for (const day of WEEK) {
    const ranges = writeRanges(times.filter(({ dayOfWeek }) => dayOfWeek === day));
    const run = runs.at(-1);
    if (run?.ranges === ranges) run.last = day;
    else runs.push({ first: day, last: day, ranges });
  }
  const rules = runs
    .filter(({ ranges }) => ranges)
    .map(({ first, last, ranges }) => `${DAY_CODES[first]}${last === first ? '' : `-${DAY_CODES[last]}`} ${ranges}`);
  return [...rules, closedDates.length > 0 && writeClosedDates(closedDates), note].filter(Boolean).join('; ');
}
