import type { ListedStore, OpeningTime } from '../api.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export type Hours = Pick<ListedStore, 'openingtimes' | 'closedDates' | 'timeZone'>;

/** Times here are what the store's own clock shows, written as if it hung in UTC. */
export function storeClock(timeZone: string, now: Date): number {
  return Date.parse(`${now.toLocaleString('sv', { timeZone }).replace(' ', 'T')}Z`);
}

/** When a range opens and closes, counted from the start of its day. */
export function spanOf(time: OpeningTime): [number, number] {
  const opens = (time.openingHour * 60 + time.openingMinutes) * MINUTE;
  const closes = (time.closingHour * 60 + time.closingMinutes) * MINUTE;
  return [opens, closes > opens ? closes : closes + DAY];
}

const isClosedOn = (date: Date, closedDates: string[]): boolean =>
  closedDates.some((closed) => date.toISOString().slice(0, 10).endsWith(closed));

/** The closed dates of the next two weeks. */
export function upcomingClosures({ closedDates, timeZone }: Hours, now: Date): Date[] {
  const clock = storeClock(timeZone, now);
  return Array.from({ length: 14 }, (_, days) => new Date(clock + days * DAY)).filter((date) =>
    isClosedOn(date, closedDates),
  );
}

export interface OpenState {
  open: boolean;
  /** When that changes, if within the week. */
  until?: number;
  /** Whether the weekday goes without saying. */
  soon?: boolean;
}

export function openState({ openingtimes, closedDates, timeZone }: Hours, now: Date): OpenState {
  const clock = storeClock(timeZone, now);
  const today = clock - (clock % DAY);
  const spans: [number, number][] = [];
  // Yesterday's last range may run past midnight.
  for (let day = today - DAY; day <= today + 7 * DAY; day += DAY) {
    const date = new Date(day);
    if (isClosedOn(date, closedDates)) continue;
    for (const time of openingtimes) {
      const [opens, closes] = spanOf(time);
      if (time.dayOfWeek === date.getUTCDay() && day + closes > clock) spans.push([day + opens, day + closes]);
    }
  }
  const [first] = spans.sort(([a], [b]) => a - b);
  if (!first) return { open: false };
  if (first[0] > clock) return { open: false, until: first[0], soon: first[0] < today + DAY };
  const until = spans.reduce((end, [opens, closes]) => (opens <= end ? Math.max(end, closes) : end), clock);
  return until > today + 7 * DAY ? { open: true } : { open: true, until, soon: until < clock + DAY };
}

export const formatClock = (clock: number, locale: string, weekday?: 'short'): string =>
  new Date(clock).toLocaleTimeString(locale, { timeZone: 'UTC', weekday, hour: 'numeric', minute: '2-digit' });
