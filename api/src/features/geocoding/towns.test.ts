import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COUNTRIES } from '../../core/countries.ts';
import { distanceKm } from '../../platform/sphere.ts';
import { findState, statesOf } from './states.ts';
import { countryOfTimeZone, nearestTown, timeZoneAt, townsOf } from './towns.ts';

test('towns come largest first, in local spelling, without districts', () => {
  expect(
    townsOf('DE')
      .slice(0, 4)
      .map(({ name }) => name),
  ).toEqual(['Berlin', 'Hamburg', 'München', 'Köln']);
  expect(townsOf('AT')[0]).toMatchObject({ name: 'Wien', state: '9', timeZone: 'Europe/Vienna' });
  expect(townsOf('DE').map(({ name }) => name)).not.toContain('Wandsbek');
  expect(townsOf('../DE')).toEqual([]);
});

test('the nearest town is the one that a scan finds', () => {
  const degrees = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
  const anywhere = fc.record({ lat: degrees(90), lng: degrees(180) });
  const inSwitzerland = fc.record({
    lat: fc.nat(2000).map((n) => 46 + n / 1000),
    lng: fc.nat(4000).map((n) => 6 + n / 1000),
  });
  fc.assert(
    fc.property(fc.constantFrom('CH', 'FJ', 'NZ', 'VA'), fc.oneof(anywhere, inSwitzerland), (country, point) => {
      const least = Math.min(...townsOf(country).map((town) => distanceKm(town, point)));
      expect(nearestTown(country, point).km).toBeCloseTo(least, 3);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(nearestTown('BV', { lat: 0, lng: 0 })).toBeUndefined();
});

test('the time zone follows the point, or else the largest town', () => {
  expect(timeZoneAt('US', { lat: 33.4, lng: -112 })).toBe('America/Phoenix');
  expect(timeZoneAt('ES', { lat: 28.1, lng: -15.4 })).toBe('Atlantic/Canary');
  expect(timeZoneAt('AU', null)).toBe('Australia/Sydney');
  expect(timeZoneAt('BV', null)).toBe('UTC');
});

test.each([
  ['Europe/Berlin', 'DE'],
  ['Europe/Amsterdam', 'NL'],
  ['Asia/Bangkok', 'TH'],
  ['Asia/Kolkata', 'IN'],
  ['Asia/Calcutta', 'IN'],
  ['Europe/Kiev', 'UA'],
  ['Europe/Kyiv', 'UA'],
  ['US/Pacific', 'US'],
  ['UTC', undefined],
  ['Mars/Olympus', undefined],
])('%s lies in %s', (zone, country) => {
  expect(countryOfTimeZone(zone)).toBe(country);
});

test.each([
  ['US', 'oregon', 'OR'],
  ['US', 'D.C.', 'DC'],
  ['AU', 'New South Wales', 'NSW'],
  ['AU', 'n.s.w.', 'NSW'],
  ['CA', 'Ontario', 'ON'],
  ['CA', 'Québec', 'QC'],
  ['CH', 'Kanton Zürich', 'ZH'],
  ['DE', 'Thueringen', 'TH'],
  ['DE', 'Bavaria', 'BY'],
  ['JP', '大阪', '27'],
  ['JP', '京都府', '26'],
  ['JP', '京都', '26'],
  ['US', 'Bavaria', undefined],
  ['US', '', undefined],
])('in %s, the state %s is %s', (country, text, id) => {
  expect(findState(country, text)).toBe(id);
});

test('every state is found by its id and, unless two share it, by its name', () => {
  for (const country of COUNTRIES) {
    const states = statesOf(country, 'en');
    for (const { id, name } of states) {
      expect(findState(country, id), `${country} ${id}`).toBe(id);
      const found = states.find((state) => state.id === findState(country, name));
      expect(found?.name, `${country} ${name}`).toBe(name);
    }
  }
});
