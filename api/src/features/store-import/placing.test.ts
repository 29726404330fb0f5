import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { installationForTest } from '../../testing/installation.ts';
import { remark, report, storeListOf, storeLists } from '../../testing/store-lists.ts';
import { splitAddress } from './read-address.ts';
import { readPoint, splitCoordinates } from './read-coordinates.ts';

const newList = storeLists();
const about = (degrees) => expect.closeTo(degrees, 0);

it.each(
  [
    ['DE', 'Weg 5, 01067 Dresden, Germany', 'Weg 5', '01067', 'Dresden'],
    ['DE', 'Weg 5 a 01067 Dresden', 'Weg 5 a', '01067', 'Dresden'],
    ['DE', 'Weg 1234, Frankfurt am Main', 'Weg 1234', undefined, 'Frankfurt am Main'],
    ['DE', '01067 Dresden', '', '01067', 'Dresden'],
    ['DE', 'Dresden', '', undefined, 'Dresden'],
    ['FR', '5, rue Haute\n75001 Paris', '5, rue Haute', '75001', 'Paris'],
    ['NL', 'Weg 5, 1012 AB Amsterdam', 'Weg 5', '1012 AB', 'Amsterdam'],
    ['GB', '5 High St, London, sw1a 1aa, UK', '5 High St', 'SW1A 1AA', 'London'],
    [
      'US',
      '12345 Main St, Suite 2, Boston, MA 02134-1234, USA',
      '12345 Main St, Suite 2',
      '02134-1234',
      'Boston',
      'MA',
    ],
    ['US', '5 Main St, Atlanta, Georgia', '5 Main St', undefined, 'Atlanta', 'GA'],
    ['US', '5 Main St, New York', '5 Main St', undefined, 'New York'],
    ['AU', '1 Harbour St, Sydney NSW 2000', '1 Harbour St', '2000', 'Sydney', 'NSW'],
    ['JP', '〒100-0005 東京都千代田区丸の内1-1', '丸の内1-1', '100-0005', '千代田区', '東京都'],
  ].map(([country, line, street, zipcode, city, state]) => [country, line, { street, zipcode, city, state }]),
)('splits the %s address %j', (country, line, parts) => expect(splitAddress(country, line, false)).toEqual(parts));

it.each([
  '-33.5, 151.25',
  '-33,5; 151,25',
  '(−33.5,151.25)',
  `33°30'S 151°15'00"E`,
  'S 33.5 / E 151.25',
  '33º30′0″S 151º15′E',
  '－３３．５，１５１．２５',
  '33.5-, 1.5125E+02',
])('reads the coordinates %s', (cell) =>
  expect(readPoint(...splitCoordinates(cell))).toEqual({ lat: -33.5, lng: 151.25 }),
);

describe('suspicious coordinates', () => {
  it('are flagged with their row, and mended where the fault is clear', async () => {
    const list = await newList();
    const result = await list.import([
      'name,city,state,zip,country,lat,lng',
      'Right,Columbus,Ohio,43215,US,39.96,-83.0',
      'In Oklahoma,Columbus,Ohio,43215,US,35.47,-97.52',
      'State alone,,OH,,US,35.47,-97.52',
      'Swapped,Berlin,,,DE,13.4,52.5',
      'Swapped beyond the pole,Sydney,,,AU,151.2,-33.87',
      'Zero,Hamburg,,,DE,0,0',
      'Mangled,Hamburg,,,DE,535.511.000,99.937.000',
      'Abroad,,,,DE,40.4,-3.7',
      'Zero alone,,,,DE,0,0',
    ]);
    expect(result).toEqual(
      report({
        created: 8,
        rejected: [remark(10, 'no usable coordinates.*placeholder')],
        warnings: [
          remark(3, /near Oklahoma City, \d+ km from Columbus/),
          remark(4, 'not in Ohio'),
          remark(5, 'swapped'),
          remark(6, 'swapped'),
          remark(7, 'placeholder'),
          remark(8, 'not degrees'),
          remark(9, 'not in Germany'),
        ],
      }),
    );
    expect((await list.stores()).map(({ lat }) => lat)).toEqual([
      39.96,
      35.47,
      35.47,
      52.5,
      -33.87,
      about(53.5),
      about(53.5),
      40.4,
    ]);
  });
});

describe('a row without coordinates', () => {
  it('is placed by its postcode or town, or reported', async () => {
    const list = await newList();
    const rows = ['A,02134,,', 'B,,Portland,Maine', 'C,,Portland,', 'D,,Xqzzyville,'];
    expect(await list.import(['name,zip,city,state', ...rows], { country: 'US' })).toEqual(
      report({ created: 2, rejected: [remark(4, 'Portland, Oregon / Portland, Maine'), remark(5, 'not found')] }),
    );
    expect(await list.stores()).toMatchObject([
      { precision: 'postcode', lat: about(42.4) },
      { precision: 'city', state: 'ME', lng: about(-70.3) },
    ]);
  });

  it('is placed again when its address changes, and not when that is only completed', async () => {
    const list = await newList();
    await list.import('id,name,street,city,lat,lng\n1,A,Weg 1,Berlin,52.5,13.4\n2,B,,Berlin,52.6,13.4\n3,C,,Berlin,,');
    expect(await list.import('id,street,city\n1,Weg 1,Hamburg\n2,Weg 2,Berlin\n3,,Hamburg')).toEqual(
      report({ updated: 3, warnings: [remark(2, 'exact pin moved')] }),
    );
    expect(await list.stores()).toMatchObject([
      { precision: 'city', lng: about(10) },
      { precision: 'exact', lat: 52.6 },
      { precision: 'city', lng: about(10) },
    ]);
  });
});

async function listWithGeocoder(fails) {
  const asked = [];
  const server = createServer((request, response) => {
    const nr = Number(new URL(request.url, 'http://localhost').searchParams.get('address_number'));
    asked.push(nr);
    if (fails(nr)) return response.writeHead(503).end();
    const found = { geometry: { coordinates: [13.4, 52.5 + nr / 1000] }, properties: { feature_type: 'address' } };
    response.end(JSON.stringify({ features: [found] }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const env = { MAPBOX_GEOCODING_URL: `http://127.0.0.1:${server.address().port}`, MAPBOX_GEOCODING_TOKEN: 'test' };
  return { asked, list: await storeListOf(await installationForTest(env)) };
}

const inBerlin = (length) => [
  'name,street,nr,city',
  ...Array.from({ length }, (_, nr) => `Store ${nr},Weg,${nr},Berlin`),
];

describe('when the street geocoder fails', () => {
  it('for 30% of the rows, each is reported and the next import completes them', async () => {
    const failing = new Set([1, 4, 7]);
    const { list, asked } = await listWithGeocoder((nr) => failing.has(nr));
    const warnings = [3, 6, 9].map((row) => remark(row, 'did not answer'));
    expect(await list.import(inBerlin(10))).toEqual(report({ created: 10, warnings }));
    expect(await list.import(inBerlin(10))).toEqual(report({ unchanged: 10, warnings }));

    failing.clear();
    asked.length = 0;
    expect(await list.import(inBerlin(10))).toEqual(report({ updated: 3, unchanged: 7 }));
    expect(asked).toEqual([1, 4, 7]);
    expect((await list.stores()).map(({ card }) => card.precision)).toEqual(Array(10).fill('address'));
  });

  it('for every row, the import stops waiting for it', async () => {
    const { list, asked } = await listWithGeocoder(() => true);
    const { created, warnings } = await list.import(inBerlin(30));
    expect([created, warnings.length, asked.length]).toEqual([30, 30, 20]);
  });
});
