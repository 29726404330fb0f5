import { DateTime } from 'luxon';
import type { CalendarDate } from '../../platform/clock.ts';
import type { OpeningHours } from './schemas.ts';

interface LocalTime {
  today: CalendarDate;
  yesterday: CalendarDate;
  dayOfWeek: number;
  minute: number;
}

/** Converting is slow and a search asks for thousands of stores, so each zone's current minute is kept. */
const latest = new Map<string, { utcMinute: number; time: LocalTime }>();

function localTime(now: Date, zone: string): LocalTime {
  const utcMinute = Math.floor(now.getTime() / 60_000);
  const known = latest.get(zone);
  if (known?.utcMinute === utcMinute) return known.time;

  const local = DateTime.fromJSDate(now, { zone });
  const time = {
    today: local.toFormat('yyyy-MM-dd'),
    yesterday: local.minus({ days: 1 }).toFormat('yyyy-MM-dd'),
    dayOfWeek: local.weekday % 7,
    minute: local.hour * 60 + local.minute,
  };
  latest.set(zone, { utcMinute, time });
  return time;
}

/** Null if the hours are unknown. A range past midnight belongs to the day on which it began. */
export function isOpen({ times, closedDates }: OpeningHours, timeZone: string, now: Date): boolean | null {
  if (times.length === 0) return null;
  const { today, yesterday, dayOfWeek, minute } = localTime(now, timeZone);
  const isClosedOn = (date: CalendarDate): boolean => closedDates.some((closed) => date.endsWith(closed));

  return times.some((range) => {
    const opens = range.openingHour * 60 + range.openingMinutes;
    const closes = range.closingHour * 60 + range.closingMinutes;
    const passesMidnight = closes <= opens;
    if (range.dayOfWeek === dayOfWeek)
      return minute >= opens && (passesMidnight || minute < closes) && !isClosedOn(today);
    return passesMidnight && (range.dayOfWeek + 1) % 7 === dayOfWeek && minute < closes && !isClosedOn(yesterday);
  });
}
