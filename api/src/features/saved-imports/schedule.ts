import { DateTime } from 'luxon';
import type { SavedImportFields } from './schemas.ts';

export type Schedule = Pick<SavedImportFields, 'frequency' | 'dayOfWeek' | 'hour' | 'timeZone'>;

/** The first time after `now`. When the clocks change, a skipped hour is taken later, and a repeated one once. */
export function nextRun({ frequency, dayOfWeek, hour, timeZone }: Schedule, now: Date): Date {
  const today = DateTime.fromJSDate(now, { zone: timeZone });
  for (let days = 0; ; days++) {
    const { year, month, day, weekday } = today.plus({ days });
    const times = DateTime.fromObject({ year, month, day, hour }, { zone: timeZone }).getPossibleOffsets();
    const time = new Date(Math.min(...times.map(Number)));
    if (time > now && (frequency === 'DAILY' || weekday % 7 === dayOfWeek)) return time;
    if (days > 7) throw new Error(`No time suits the schedule in ${timeZone}.`);
  }
}
