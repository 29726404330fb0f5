import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDailyHours, readHours } from './read-hours.ts';
import { writeHours } from './write-hours.ts';

describe('reading hours', () => {
  it('gives a range for each day', () => {
    expect(readHours('Sa-Su 18:30-02:00').hours.times).toEqual(
      [6, 0].map((dayOfWeek) => ({
        dayOfWeek,
        openingHour: 18,
        openingMinutes: 30,
        closingHour: 2,
        closingMinutes: 0,
      })),
    );
  });

  it.each([
    ['Mo-Sa 7:00 - 21:00; Su off', 'Mo-Sa 07:00-21:00'],
    ['Mo-Fr 08:00-12:00, 14:00-18:00, Sa 09:00-13:00', 'Mo-Fr 08:00-12:00,14:00-18:00; Sa 09:00-13:00'],
    ['Mo-Sa 08:00-20:00; We 08:00-12:00; Fr off', 'Mo-Tu 08:00-20:00; We 08:00-12:00; Th 08:00-20:00; Sa 08:00-20:00'],
    ['Mo-Tu 08:00-12:00, Tu 14:00-18:00', 'Mo 08:00-12:00; Tu 08:00-12:00,14:00-18:00'],
    ['Mo-Fr 9-12; 14-18', 'Mo-Fr 09:00-12:00,14:00-18:00'],
    ['Fr-Mo 20:00-26:00', 'Mo 20:00-02:00; Fr-Su 20:00-02:00'],
    ['24/7', 'Mo-Su 00:00-24:00'],
    ['08:00-00:00; Su,PH off', 'Mo-Sa 08:00-24:00; PH off'],
    ['Mo-Sa 08:00-20:00; PH,Su 10:00-14:00', 'Mo-Sa 08:00-20:00; Su 10:00-14:00; PH 10:00-14:00'],
    ['Mo 08:00-20:00; Dec 24-26,Jan 01 off', 'Mo 08:00-20:00; Jan 01,Dec 24,Dec 25,Dec 26 off'],
    ['Mo 08:00-20:00; 2030 Dec 31-Jan 01 off', 'Mo 08:00-20:00; 2030 Dec 31,2031 Jan 01 off'],
    ['Monday to Friday: 9am – 5:30pm\nSat 1-4pm\nSunday: Closed', 'Mo-Fr 09:00-17:30; Sa 13:00-16:00'],
    ['Mo.-Do. 9.00 bis 18.00 Uhr, So. geschlossen', 'Mo-Th 09:00-18:00'],
    ['Mo-Fr 9-18 Uhr Sa 9-13 Uhr', 'Mo-Fr 09:00-18:00; Sa 09:00-13:00'],
    ['ma t/m vr 9.00-17.30', 'Mo-Fr 09:00-17:30'],
    ['du mardi au samedi de 9h à 12h30 et 14h-19h', 'Tu-Sa 09:00-12:30,14:00-19:00'],
    ['mar-sab 9:00-19:00; dom chiuso', 'Tu-Sa 09:00-19:00'],
    ['lunes a viernes 10:00-20:00', 'Mo-Fr 10:00-20:00'],
    ['pn-pt 8-16', 'Mo-Fr 08:00-16:00'],
    ['月〜金 １０：００〜１９：００', 'Mo-Fr 10:00-19:00'],
  ])('understands %j', (text, expected) => {
    const { hours, unread } = readHours(text);
    expect([writeHours(hours), unread]).toEqual([expected, []]);
  });

  it.each(['by appointment', 'Mo-Fr 9-5', 'Mo-Sa 21:00', 'Mo 25:00-26:00', 'Feb 30 off', 'Mar-Oct: Su 12:00-18:00'])(
    'keeps %j as written',
    (text) => {
      expect(readHours(text)).toEqual({ hours: { times: [], closedDates: [], note: text }, unread: [text] });
    },
  );

  it('keeps the part that it cannot express beside the rest', () => {
    const { hours, unread } = readHours('Mo 08:00-20:00; Dec 24 07:00-14:00; PH off');
    expect(hours).toMatchObject({ times: [{ dayOfWeek: 1 }], note: 'Dec 24 07:00-14:00; PH off' });
    expect(unread).toEqual(['Dec 24 07:00-14:00']);
  });

  it('reads a text for each weekday', () => {
    const texts = ['closed', '9-12\n14-18', '', 'on request'];
    const { hours } = readDailyHours(texts.map((text, day) => ({ day, label: `Day ${day}`, text })));
    expect(writeHours(hours)).toBe('Mo 09:00-12:00,14:00-18:00; Day 3: on request');
  });
});

it('reads back what it writes', () => {
  const upTo = (max) => fc.integer({ min: 0, max });
  const time = fc.record({
    dayOfWeek: upTo(6),
    openingHour: upTo(23),
    openingMinutes: upTo(59),
    closingHour: fc.integer({ min: 1, max: 23 }),
    closingMinutes: upTo(59),
  });
  const hours = fc.record({
    times: fc.uniqueArray(time, { minLength: 1, selector: (value) => JSON.stringify(value) }),
    closedDates: fc.subarray(['02-29', '12-25', '2031-06-01']),
    note: fc.constantFrom(null, 'PH off', 'and by appointment'),
  });
  fc.assert(
    fc.property(hours, ({ times, ...rest }) => {
      const read = readHours(writeHours({ times, ...rest })).hours;
      expect({ ...read, times: new Set(read.times) }).toEqual({ ...rest, times: new Set(times) });
    }),
    { seed: 1, numRuns: 200 },
  );
});
