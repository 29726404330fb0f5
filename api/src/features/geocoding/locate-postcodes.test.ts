import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Installation, installationForTest, openInstallation } from '../../testing/installation.ts';
import { addStores } from '../../testing/stores.ts';
import { importPostcodes } from './import-postcodes.ts';

const ROWS = [
  ['DE', '01067', 'Dresden Friedrichstadt', 51.06, 13.71],
  ['DE', '01067', 'Dresden', 51.05, 13.73],
  ['DE', '01945', 'Kroppen', 51.38, 13.8],
  ['DE', '01945', 'Ruhland', 51.46, 13.87],
  ['DE', '01945', 'Winzigdorf', 51.41, 13.95],
  ['DE', '10115', 'Berlin', 52.53, 13.38],
  ['DE', '10117', 'Berlin', 52.51, 13.39],
  ['DE', '10875', 'Beispiel Versand GmbH', 52.52, 13.4],
  ['DE', '33181', 'Bad Wünnenberg', 51.52, 8.7],
  ['DE', '64839', 'Münster', 49.92, 8.87],
  ['DE', '80331', 'München', 48.13, 11.57],
  ['DE', '80790', 'Muster Kundendienst', 48.14, 11.58, ''],
  ['AT', '1110', 'Wien, Simmering', 48.16, 16.45],
  ['BR', '01310-000', 'São Paulo', -23.56, -46.65],
  ['GB', 'SW1A', 'Westminster', 51.5, -0.13],
  ['GB', 'W1', 'Soho', 51.51, -0.14],
  ['JP', '100-0001', 'Chiyoda', 35.68, 139.75],
  ['NL', '1012', 'Amsterdam', 52.37, 4.9],
  ['NL', '3731', 'De Bilt', 52.11, 5.18],
  ['PL', '00-001', 'Warszawa', 52.23, 21.01],
];

const finder = (installation) => async (body) =>
  (await installation.post('/v1/address/calculate-coordinates', body)).body;

describe('with tables', () => {
  let installation: Installation;
  let find: ReturnType<typeof finder>;
  beforeAll(async () => {
    installation = await openInstallation();
    find = finder(installation);
    const lines = ROWS.map(([country, code, place, lat, lng, accuracy = 4]) =>
      [country, code, place, ...Array(6).fill(''), lat, lng, accuracy].join('\t'),
    );
    await importPostcodes(
      installation.db,
      { source: 'rows', bytes: Buffer.from(lines.join('\n')) },
      new Date(),
      () => {},
    );
    await addStores(installation, [{ zipcode: '10116' }]);
  });
  afterAll(() => installation.close());

  test.each([
    ['DE', '01067', '01067 Dresden'],
    ['DE', '1067', '01067 Dresden'],
    ['DE', 'D-10115', '10115 Berlin'],
    ['US', '02134', 'Allston, MA 02134'],
    ['US', '02134-1234', 'Allston, MA 02134-1234'],
    ['US', '33181', 'Miami, FL 33181'],
    ['DE', '33181', '33181 Bad Wünnenberg'],
    ['AT', '1110', '1110 Vienna, Simmering'],
    ['BR', '01310-100', '01310-100 São Paulo'],
    ['CA', 'M5V 3L9', 'Downtown Toronto, ON M5V 3L9'],
    ['CA', 'm5v', 'Downtown Toronto, ON M5V'],
    ['GB', 'sw1a 1aa', 'Westminster SW1A 1AA'],
    ['GB', 'SW1A1AA', 'Westminster SW1A 1AA'],
    ['GB', 'sw1a', 'Westminster SW1A'],
    ['JP', '100-0001', '100-0001 Chiyoda'],
    ['JP', '〒１００－０００１', '100-0001 Chiyoda'],
    ['NL', '1012 AB', '1012 AB Amsterdam'],
    ['NL', '1012', '1012 Amsterdam'],
    ['PL', '00-001', '00-001 Warsaw'],
    ['PL', '00001', '00-001 Warsaw'],
  ])('%s %s is %s', async (country, zipcode, label) => {
    expect(await find({ country, zipcode })).toMatchObject({
      success: true,
      label,
      precision: 'postcode',
      alternatives: [],
    });
  });

  test.each([
    ['DE', '10115 Berlin', '10115 Berlin'],
    ['DE', 'Berlin, 10115', '10115 Berlin'],
    ['DE', '10115', '10115 Berlin'],
    ['DE', 'Berlin', 'Berlin'],
    ['GB', 'London SW1A 1AA', 'Westminster SW1A 1AA'],
    ['NL', '1012 AB Amsterdam', '1012 AB Amsterdam'],
    ['NL', '3731 De Bilt', '3731 De Bilt'],
    ['US', 'Portland, OR 97201', 'Portland, OR 97201'],
  ])('%s %s is read in either field', async (country, text, label) => {
    expect((await find({ country, city: text })).label).toBe(label);
    expect((await find({ country, zipcode: text })).label).toBe(label);
  });

  test.each([
    ['DE', '10116'],
    ['DE', '101'],
    ['US', '02000'],
    ['CA', 'M9Z 9Z9'],
    ['GB', 'W14 8UX'],
  ])('%s %s is not found, whatever stores have it', async (country, zipcode) => {
    expect(await find({ country, zipcode })).toMatchObject({ success: false, latitude: null });
  });

  test('beside an unknown postcode, the town answers', async () => {
    expect(await find({ country: 'DE', zipcode: '99999', city: 'Berlin' })).toMatchObject({
      label: 'Berlin',
      precision: 'city',
    });
  });

  test('an unknown postcode still chooses among namesakes', async () => {
    expect((await find({ country: 'DE', zipcode: '64838', city: 'Münster' })).label).toBe('Münster, Hesse');
  });

  test("the town chooses among a postcode's places, and otherwise the largest does", async () => {
    const at = async (zipcode, city) => (await find({ country: 'DE', zipcode, city })).latitude;
    expect(await at('01945', 'kroppen')).toBe(51.38);
    expect(await at('01945', undefined)).toBe(51.46);
    expect(await at('01945', 'Hamburg')).toBe(51.46);
    expect(await at('01067', 'Dresden-Friedrichstadt')).toBe(51.06);
    expect(await at('01067', 'Drezno')).toBe(51.05);
  });

  test("a bulk-mail code shows its town, and its owner's name is no place", async () => {
    expect((await find({ country: 'DE', zipcode: '10875' })).label).toBe('10875 Berlin');
    expect((await find({ country: 'DE', zipcode: '80790' })).label).toBe('80790 Munich');
    expect((await find({ country: 'DE', city: 'Beispiel Versand GmbH' })).success).toBe(false);
  });

  test('a hamlet that only the table knows is found', async () => {
    expect(await find({ country: 'DE', city: 'Winzigdorf' })).toMatchObject({ latitude: 51.41, precision: 'city' });
    expect((await find({ country: 'US', city: 'Cold Bay' })).label).toBe('Cold Bay, Alaska');
  });

  test.each([
    ['DE', '101', ['10115 Berlin', '10117 Berlin']],
    ['DE', '1067', []],
    ['DE', '10115 Ber', ['10115 Berlin']],
    ['GB', 'sw1a 1aa', ['Westminster SW1A 1AA']],
    ['JP', '100-0', ['100-0001 Chiyoda']],
  ])('%s %s suggests %j', async (country, q, labels) => {
    const { body } = await installation.get('/v1/address/suggestions', { country, q });
    expect(body.list.map(({ label }) => label)).toEqual(labels);
  });
});

describe("without a table, the stores' own postcodes", () => {
  const SPANDAU = { zipcode: '13597', city: 'Berlin', lat: 52.53, lng: 13.2 };
  const HALLE = { zipcode: '33790', city: 'Halle', lat: 52.06, lng: 8.36 };

  async function withStores(stores) {
    const installation = await installationForTest();
    await addStores(installation, stores);
    return { ...installation, find: finder(installation) };
  }

  test('answer by the same code, or else by the longest shared start', async () => {
    const { find, get } = await withStores([SPANDAU, HALLE, { zipcode: '13055', lat: 52.54, lng: 13.5 }]);
    const at = (zipcode) => find({ country: 'DE', zipcode });
    expect(await at('13597')).toMatchObject({ longitude: 13.2, precision: 'approximate', label: '13597 Berlin' });
    expect(await at('13581')).toMatchObject({ longitude: 13.2, precision: 'approximate', label: '13581' });
    expect(await at('13099')).toMatchObject({ longitude: 13.5 });
    expect(await at('80331')).toMatchObject({ success: false });
    expect(await find({ country: 'FR', zipcode: '13597' })).toMatchObject({ success: false });
    expect((await get('/v1/address/suggestions', { country: 'DE', q: '135' })).body.list).toMatchObject([
      { label: '13597 Berlin', precision: 'approximate' },
    ]);
  });

  test('count only if the store is approved and was not itself placed that way', async () => {
    const { find } = await withStores([
      { ...SPANDAU, approval: 'PENDING' },
      { ...SPANDAU, precision: 'approximate' },
      { ...SPANDAU, lat: null, lng: null, precision: null },
    ]);
    expect((await find({ country: 'DE', zipcode: '13597' })).success).toBe(false);
  });

  test('are not pulled away by one stray pin', async () => {
    const { find } = await withStores([{ ...SPANDAU, lat: 48, lng: 11 }, SPANDAU, SPANDAU]);
    expect((await find({ country: 'DE', zipcode: '13597' })).latitude).toBe(52.53);
  });

  test('yield to the town when they are only similar, but choose among its namesakes', async () => {
    const { find } = await withStores([SPANDAU, HALLE]);
    expect(await find({ country: 'DE', zipcode: '18055', city: 'Rostock' })).toMatchObject({ precision: 'city' });
    expect(await find({ country: 'DE', zipcode: '33791', city: 'Halle' })).toMatchObject({
      label: 'Halle, North Rhine-Westphalia',
      alternatives: [],
    });
  });

  test('match in Britain however they are spelt, and only within one postal area', async () => {
    const { find } = await withStores([{ country: 'GB', zipcode: 'sw1a 1aa', lat: 51.5, lng: -0.14 }]);
    expect((await find({ country: 'GB', zipcode: 'SW1P' })).latitude).toBe(51.5);
    expect((await find({ country: 'GB', zipcode: 'S1 2HH' })).success).toBe(false);
  });
});
