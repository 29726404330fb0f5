import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkTo, readLink } from './deep-links.ts';

const PAGE = 'https://shop.example/stores?own=1#top';
const RUNS = { seed: 1, numRuns: 200 * Number(process.env.RUNS ?? 1) };
const BLANK = {
  locator: { countries: [{ id: 'DE', units: 'km' }] },
  address: { country: 'DE' },
  units: 'km',
  radius: 20,
  filters: {},
};

const text = fc.string({ unit: 'grapheme' });
const degrees = (most) => fc.integer({ min: -most * 1e6, max: most * 1e6 }).map((millionths) => millionths / 1e6);
const id = fc.integer({ min: 1 });

test('any link gives a search that the map can show', () => {
  const name = fc.constantFrom('at', 'bounds', 'radius', 'page', 'store', 'country', 'units', 'productID');
  const value = fc.array(fc.oneof(fc.double(), degrees(200), text), { maxLength: 4 }).map(String);
  const property = fc.property(fc.array(fc.tuple(name, value)), (pairs) => {
    const query = new URLSearchParams(pairs.map(([key, own]) => [`dl_${key}`, own]));
    const { change, area: { origin, bounds } = {}, page } = readLink(BLANK, `https://shop.example/?${query}`);
    for (const lat of [origin?.lat, bounds?.south, bounds?.north]) expect(Math.abs(lat ?? 0)).toBeLessThanOrEqual(90);
    for (const lng of [origin?.lng, bounds?.west, bounds?.east]) expect(Math.abs(lng ?? 0)).toBeLessThanOrEqual(180);
    expect([change.radius > 0, Number.isInteger(page) && page >= 0, change.address.country]).toEqual([
      true,
      true,
      'DE',
    ]);
  });
  fc.assert(property, RUNS);
});

test("a search comes back from its link, and the page's own parameters stay", () => {
  const search = fc.record({
    address: fc.record({ country: fc.constant('DE'), state: text, street: text, city: text, zipcode: text }),
    radius: id,
    units: fc.constantFrom('km', 'mi'),
    filters: fc.record({ q: text, openNow: fc.boolean(), tier: fc.subarray(['A', 'B_2']), productID: fc.array(id) }),
  });
  const areas = fc.record({ origin: fc.record({ lat: degrees(90), lng: degrees(180) }), label: text });
  const property = fc.property(search, areas, fc.nat(), id, (change, area, page, store) => {
    const link = linkTo({ ...BLANK, ...change, area, page, selected: { orgunitID: store } }, PAGE);
    expect(readLink(BLANK, link)).toMatchObject({ change, area, page, store });
    expect(linkTo(BLANK, link)).toBe(PAGE);
  });
  fc.assert(property, RUNS);
});
