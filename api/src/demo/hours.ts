import type { OpeningHours, OpeningTime } from '../features/opening-hours/schemas.ts';

const WEEKDAYS = [1, 2, 3, 4, 5];
const SATURDAY = 6;
const SUNDAY = 0;

/** Hours may have a half: 18.5 is 18:30. */
const open = (days: number[], from: number, to: number): OpeningTime[] =>
  days.map((dayOfWeek) => ({
    dayOfWeek,
    openingHour: Math.floor(from),
    openingMinutes: (from % 1) * 60,
    closingHour: Math.floor(to),
    closingMinutes: (to % 1) * 60,
  }));

export const DEMO_HOURS: OpeningHours[] = [
  { times: [...open(WEEKDAYS, 9, 18.5), ...open([SATURDAY], 10, 16)], closedDates: ['01-01', '12-25'], note: null },
  { times: open([...WEEKDAYS, SATURDAY], 10, 20), closedDates: [], note: null },
  { times: [...open(WEEKDAYS, 8, 12.5), ...open(WEEKDAYS, 14, 18)], closedDates: [], note: null },
  { times: open(WEEKDAYS, 7.5, 17), closedDates: ['01-01'], note: null },
  { times: open([...WEEKDAYS, SATURDAY, SUNDAY], 7, 22), closedDates: [], note: null },
  { times: [...open([2, 3, 4], 11, 23), ...open([5, SATURDAY], 11, 2)], closedDates: [], note: null },
];
