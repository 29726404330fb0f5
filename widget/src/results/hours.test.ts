import { expect, test } from 'vitest';
import { openState, upcomingClosures } from './hours.ts';

const range = (dayOfWeek, openingHour, closingHour) => ({
  dayOfWeek,
  openingHour,
  openingMinutes: 0,
  closingHour,
  closingMinutes: 0,
});
const inBerlin = (openingtimes, closedDates = []) => ({ openingtimes, closedDates, timeZone: 'Europe/Berlin' });
const at = (time) => new Date(`${time}+01:00`);
const clock = (time) => Date.parse(`${time}Z`);

// 2 March 2026 is a Monday.
test.each([
  ['before a lunch break', [range(1, 9, 12), range(1, 14, 18)], '2026-03-02T11:59', true, '2026-03-02T12:00'],
  ['in a lunch break', [range(1, 14, 18), range(1, 9, 12)], '2026-03-02T12:00', false, '2026-03-02T14:00'],
  ['after midnight', [range(1, 18, 2)], '2026-03-03T01:00', true, '2026-03-03T02:00'],
  ['across ranges that touch', [range(1, 18, 24), range(2, 0, 3)], '2026-03-02T23:00', true, '2026-03-03T03:00'],
  ['a week before the next opening', [range(1, 9, 12)], '2026-03-02T13:00', false, '2026-03-09T09:00'],
])('%s', (_, times, now, open, until) => {
  expect(openState(inBerlin(times), at(now))).toMatchObject({ open, until: clock(until) });
});

test('a store that is always open never closes', () => {
  const always = [0, 1, 2, 3, 4, 5, 6].map((day) => range(day, 0, 24));
  expect(openState(inBerlin(always), at('2026-03-02T12:00'))).toEqual({ open: true });
});

test.each(['2026-03-02', '03-02'])('the closed date %s is skipped and announced', (closed) => {
  const hours = inBerlin([range(1, 9, 18), range(2, 9, 18)], [closed]);
  expect(openState(hours, at('2026-03-02T12:00'))).toEqual({
    open: false,
    until: clock('2026-03-03T09:00'),
    soon: false,
  });
  expect(upcomingClosures(hours, at('2026-02-25T00:00'))).toEqual([new Date('2026-03-02')]);
});
