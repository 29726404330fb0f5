import { LRUCache } from 'lru-cache';
import { DateTime } from 'luxon';
import { type CalendarDate, endOfDay, later, startOfDay } from '../../platform/clock.ts';
import type { Programme } from './tables.ts';

type Zoned = Pick<Programme, 'timeZone'>;

export const dayIn = ({ timeZone }: Zoned, instant: Date): CalendarDate =>
  DateTime.fromJSDate(instant, { zone: timeZone }).toFormat('yyyy-MM-dd');

export const yearIn = (programme: Zoned, instant: Date): number => Number(dayIn(programme, instant).slice(0, 4));

export const startOfYear = ({ timeZone }: Zoned, year: number): Date => startOfDay(`${year}-01-01`, timeZone);

/** The last day on which coins that lapse at this instant can be spent. */
export const lastDayOf = (programme: Zoned, expiresAt: Date): CalendarDate => dayIn(programme, later(expiresAt, -1));

/** An upload asks the same thousands of times, and time zones are slow. */
const expiries = new LRUCache<string, Date>({ max: 100 });

/** When the coins that are earned at an instant lapse. */
export function expiryOf(programme: Programme, earnedAt: Date): Date | null {
  const { expiryDay, timeZone } = programme;
  if (!expiryDay) return null;
  const key = `${timeZone} ${expiryDay} ${earnedAt.getTime()}`;
  const expiry = expiries.get(key) ?? endOfDay(`${yearIn(programme, earnedAt) + 1}-${expiryDay}`, timeZone);
  expiries.set(key, expiry);
  return expiry;
}

/** The year in which the level that holds now was locked. It rests on the volume of the year before. */
export function levelYear(programme: Programme, now: Date): number {
  const today = dayIn(programme, now);
  return Number(today.slice(0, 4)) - (today.slice(5) < programme.levelLockDay ? 1 : 0);
}
