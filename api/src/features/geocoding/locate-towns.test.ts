import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { distanceKm } from '../../platform/sphere.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { locate } from './locate.ts';

let installation: Installation;
beforeAll(async () => {
  installation = await openInstallation();
});
afterAll(() => installation.close());

const post = (body, language = 'en') => installation.post('/v1/address/calculate-coordinates', body, { language });
const find = async (body, language?) => (await post(body, language)).body;
const labels = ({ alternatives }) => alternatives.map(({ label }) => label);

describe('a town is found at once by each of its names', () => {
  test.each([
    ['DE', 48.14, 11.58, ['München', 'Muenchen', 'munchen', 'Munich', 'MÜNCHEN', 'Monaco di Baviera', 'ミュンヘン']],
    ['DE', 52.52, 13.41, ['Berlin', ' berlin ', 'Berlijn', 'Berlin, Deutschland', 'Berlin-Mitte', 'Berlin Mitte']],
    ['DE', 50.93, 6.95, ['Köln', 'Koeln', 'Cologne', 'Keulen']],
    [
      'DE',
      50.12,
      8.68,
      ['Frankfurt am Main', 'Frankfurt a. M.', 'Frankfurt/Main', 'Frankfurt (Main)', 'Frankfurt, Hessen'],
    ],
    ['DE', 52.35, 14.55, ['Frankfurt (Oder)', 'Frankfurt/Oder', 'Frankfurt an der Oder', 'Frankfurt/O.']],
    ['DE', 51.48, 11.98, ['Halle (Saale)', 'Halle/Saale', 'Halle a. d. Saale']],
    ['DE', 52.06, 8.36, ['Halle (Westf.)', 'Halle/Westfalen']],
    ['DE', 49.38, 10.19, ['Rothenburg ob der Tauber', 'Rothenburg o.d.T.']],
    ['DE', 53.55, 9.93, ['Hamburg-Altona', 'Altona, Hamburg']],
    ['DE', 51.05, 13.74, ['Dresden OT Weixdorf']],
    ['DE', 48.78, 9.18, ['Stuttgart-Vaihingen']],
    ['AT', 48.21, 16.37, ['Wien', 'Vienna', 'Vienne', 'Wiedeń', 'Wien 10']],
    ['CH', 47.42, 9.37, ['St. Gallen', 'St.Gallen', 'Sankt Gallen', 'Saint-Gall']],
    ['FR', 48.85, 2.35, ['Paris', 'Paris 15e']],
    ['FR', 45.43, 4.39, ['Saint-Étienne', 'St Etienne']],
    ['GB', 51.51, -0.13, ['London', 'Londres', 'London, UK']],
    ['IT', 41.89, 12.51, ['Roma', 'Rome', 'Roma (RM)', 'Roma 10']],
    ['NL', 52.08, 4.3, ['Den Haag', 'The Hague', '’s-Gravenhage']],
    ['PL', 51.77, 19.47, ['Łódź', 'Lodz']],
    ['JP', 35.69, 139.69, ['東京', '東京都', 'Tokyo', 'Tōkyō', '東京都千代田区']],
    ['JP', 35.43, 139.65, ['横浜', '横浜市', 'よこはま', '神奈川県横浜市中区']],
    ['JP', 35.67, 139.48, ['東京都府中市']],
    ['US', 40.71, -74.01, ['New York', 'New York City', 'NYC', 'New York, NY']],
    ['US', 45.52, -122.68, ['Portland, OR', 'portland or', 'Portland, Oregon', 'Portland, OR, USA']],
    ['US', 38.9, -77.04, ['Washington DC', 'Washington, D.C.']],
  ])('%s %d %d', async (country, lat, lng, names) => {
    for (const city of names) {
      const answer = await find({ country, city });
      expect(answer, city).toMatchObject({ success: true, precision: 'city', alternatives: [] });
      expect(distanceKm({ lat, lng }, { lat: answer.latitude, lng: answer.longitude }), city).toBeLessThan(2);
    }
  });
});

describe('an ambiguous name', () => {
  test('answers with the likeliest town, and offers every one', async () => {
    const answer = await find({ country: 'US', city: 'Portland' });
    expect(answer).toMatchObject({
      success: true,
      label: 'Portland, Oregon',
      latitude: answer.alternatives[0].latitude,
    });
    expect(labels(answer).slice(0, 3)).toEqual(['Portland, Oregon', 'Portland, Maine', 'Portland, Texas']);
  });

  test.each([
    ['DE', 'Frankfurt', 'Frankfurt (Oder), Brandenburg'],
    ['DE', 'Neustadt', 'Neustadt in Holstein, Schleswig-Holstein'],
    ['DE', 'Halle', 'Halle (Saale), Saxony-Anhalt'],
    ['DE', 'Munster', 'Munster, Lower Saxony'],
    ['US', 'Springfield', 'Springfield, Illinois'],
    ['US', 'Kansas City', 'Kansas City, Kansas'],
    ['AU', 'Richmond', 'Richmond, Tasmania'],
  ])('%s %s has labels that differ, and that each find their own place', async (country, city, expected) => {
    const answer = await find({ country, city });
    expect(labels(answer)).toContain(expected);
    expect(new Set(labels(answer)).size).toBe(answer.alternatives.length);
    for (const { label, latitude } of answer.alternatives) {
      const again = await find({ country, city: label });
      expect(
        [again, ...again.alternatives].map((place) => place.latitude),
        label,
      ).toContain(latitude);
    }
  });

  test.each(['ME', 'me', 'Maine', 'US-ME'])('is settled by the state %s', async (state) => {
    expect(await find({ country: 'US', city: 'Portland', state })).toMatchObject({
      label: 'Portland, Maine',
      alternatives: [],
    });
  });
});

test('a state that we do not know, such as a county, is ignored', async () => {
  expect((await find({ country: 'GB', city: 'Canterbury', state: 'Kent' })).label).toBe('Canterbury, England');
});

test("labels use the visitor's language", async () => {
  const label = async (country, city, language) => (await find({ country, city }, language)).label;
  expect(await label('DE', 'Munich', 'de')).toBe('München, Bayern');
  expect(await label('DE', 'München', 'en')).toBe('Munich, Bavaria');
  expect(await label('DE', 'München', 'sv')).toBe('Munich, Bavaria');
  expect(await label('DE', 'Köln', 'nl-BE')).toBe('Keulen, Nordrhein-Westfalen');
  expect(await label('JP', 'Yokohama', 'ja')).toBe('横浜市, 神奈川県');
});

test.each([
  { country: 'DE' },
  { country: 'DE', state: 'Bayern' },
  { country: 'DE', city: 'Xyzzyhausen' },
  { country: 'DE', city: 'Bad Xyzzy' },
  { country: 'DE', city: '%' },
  { country: 'DE', city: 'constructor', state: '__proto__' },
  { country: 'DE', street: 'Unter den Linden', nr: '1' },
  { country: 'US', city: 'Portland, FL' },
  { country: 'US', city: 'Chicago', state: 'OR' },
  { country: 'BV', city: 'Berlin', zipcode: '1' },
])('%j is not found, and never the middle of the country', async (query) => {
  expect(await post(query)).toMatchObject({
    status: 200,
    body: { success: false, latitude: null, longitude: null, precision: null, alternatives: [] },
  });
});

test('an unknown country is invalid input', async () => {
  expect(await post({ country: 'XX', city: 'Berlin' })).toMatchObject({
    status: 400,
    body: { errors: [{ pointer: '/country' }] },
  });
});

test('callers get the town with its state', async () => {
  expect(await locate(installation.platform, { country: 'AU', city: 'Sydney' })).toMatchObject({
    places: [{ country: 'AU', state: 'NSW', city: 'Sydney', zipcode: null }],
    serviceFailed: false,
  });
});
