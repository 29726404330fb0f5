import type { Schemas } from '../../../api/types.ts';

/** Times as `HH:MM`, or empty while they are being typed. If `to` is not after `from`, it is on the next day. */
export interface Range {
  from: string;
  to: string;
}

/** Each day's ranges, from Sunday as in the API. */
export type Week = Range[][];

export const MONDAY_FIRST = [1, 2, 3, 4, 5, 6, 0];
export const WORKING_DAYS = [1, 2, 3, 4, 5];
export const ALL_DAY: Range = { from: '00:00', to: '00:00' };
export const MOST_RANGES_A_DAY = 10;

const DAY = 24 * 60;
const WEEK = 7 * DAY;

const minutesOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
const timeOf = (minutes: number): string =>
  [Math.floor(minutes / 60) % 24, minutes % 60].map((part) => `${part}`.padStart(2, '0')).join(':');

export const isComplete = ({ from, to }: Range): boolean => Boolean(from && to);
export const isAllDay = ({ from, to }: Range): boolean => from === ALL_DAY.from && to === ALL_DAY.to;
export const endsNextDay = (range: Range): boolean =>
  isComplete(range) && range.to <= range.from && range.to !== '00:00';

/** Counted from the midnight before it opens. */
const endOf = ({ from, to }: Range): number => minutesOf(to) + (to <= from ? DAY : 0);

export const weekOf = (times: Schemas['OpeningTime'][]): Week =>
  Array.from({ length: 7 }, (_, day) =>
    times
      .filter(({ dayOfWeek }) => dayOfWeek === day)
      .map((time) => ({
        from: timeOf(time.openingHour * 60 + time.openingMinutes),
        to: timeOf(time.closingHour * 60 + time.closingMinutes),
      })),
  );

export const inOrder = (ranges: Range[]): Range[] => [...ranges].sort((a, b) => a.from.localeCompare(b.from));

export const timesOf = (week: Week): Schemas['OpeningTime'][] =>
  MONDAY_FIRST.flatMap((dayOfWeek) =>
    inOrder(week[dayOfWeek] ?? []).map(({ from, to }) => {
      const [opening, closing] = [minutesOf(from), minutesOf(to) || DAY];
      return {
        dayOfWeek,
        openingHour: Math.floor(opening / 60),
        openingMinutes: opening % 60,
        closingHour: Math.floor(closing / 60),
        closingMinutes: closing % 60,
      };
    }),
  );

/** What a day starts with when it is switched on: the hours of the last open day before it. */
export function likelyRanges(week: Week, day: number): Range[] {
  const earlier = [6, 5, 4, 3, 2, 1].map((ahead) => week[(day + ahead) % 7]);
  return earlier.find((ranges) => ranges?.length) ?? [{ from: '09:00', to: '18:00' }];
}

/** One more range, after a break of an hour. It is left empty if the day has no room for it. */
export function nextRange(ranges: Range[]): Range {
  const start = Math.max(0, ...ranges.filter(isComplete).map(endOf)) + 60;
  return start < DAY ? { from: timeOf(start), to: timeOf(Math.min(start + 4 * 60, DAY)) } : { from: '', to: '' };
}

/** A range overlaps if it starts while another is open, which may be one of the night before. */
export function faultOfDay(week: Week, day: number): 'incomplete' | 'overlap' | undefined {
  if (!week[day]?.every(isComplete)) return 'incomplete';
  const spans = week.flatMap((ranges, index) =>
    ranges.filter(isComplete).map((range) => ({
      day: index,
      start: index * DAY + minutesOf(range.from),
      length: endOf(range) - minutesOf(range.from),
    })),
  );
  const overlaps = spans.some(
    (span) =>
      span.day === day &&
      spans.some((other) => other !== span && (span.start - other.start + WEEK) % WEEK < other.length),
  );
  return overlaps ? 'overlap' : undefined;
}
