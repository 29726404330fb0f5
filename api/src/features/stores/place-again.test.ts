import { once } from 'node:events';
import { createServer } from 'node:http';
import { strToU8, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addStores } from '../../testing/stores.ts';
import { signedInAs } from '../../testing/users.ts';

const table = (country, code) => [country, code, 'Dresden', '', '', '', '', '', '', 51.06, 13.72, 4].join('\t');
const mirror = createServer(({ url }, response) => {
  if (url === '/DE.zip') response.end(zipSync({ 'DE.txt': strToU8(table('DE', '01067')) }));
  else response.writeHead(404).end();
});

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
let otherBrandId: number;
beforeAll(async () => {
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  app = await openInstallation({ POSTCODES_URL: `http://127.0.0.1:${mirror.address().port}` });
  staff = await signedInAs(app, 'COMGROUP');
  otherBrandId = (await app.transaction((tx) => createBrand(tx, 'other', 'Other'))).id;
});
afterAll(async () => {
  mirror.close();
  await app.close();
});

test("with a table, rough and missing pins get better, and no other store's pin moves", async () => {
  const dresden = { zipcode: '01067', city: 'Dresden', precision: 'city' };
  const ids = await addStores(app, [
    { ...dresden, precision: 'exact' },
    { ...dresden, precision: 'street' },
    { ...dresden, precision: 'postcode', zipcode: '01069' },
    { ...dresden, country: 'AT', city: 'Wien' },
    { ...dresden, precision: null, lat: null, lng: null },
    ...Array(200).fill(dresden),
  ]);
  const [foreign] = await addStores(app, [dresden], otherBrandId);

  const { body: report } = await staff.post('/v1/postcode-tables/download', { country: 'de' });
  expect(report.countries).toEqual([{ country: 'DE', postcodes: 1, rows: 1 }]);
  const outdated = (await staff.post('/v1/store-placements', {})).body;
  expect((await staff.post('/v1/store-placements', { country: 'DE' })).body).toMatchObject({ total: 202, done: 0 });
  await app.runJobs();

  expect((await staff.get('/v1/store-placements')).body.list).toMatchObject([
    { total: 202, done: 202, moved: 201, failed: 0, finishedAt: expect.any(String) },
    { id: outdated.id, done: 0, finishedAt: expect.any(String) },
  ]);
  const unmoved = await app.db.selectFrom('stores').select('id').where('lat', '=', 52.52).orderBy('id').execute();
  expect(unmoved.map(({ id }) => id)).toEqual([...ids.slice(0, 4), foreign]);
  const { body } = await app.get(`/v1/consumer/trader/${ids[4]}`);
  expect(body).toMatchObject({ precision: 'postcode', address: { lat: 51.06 } });
});

test("one brand's staff upload a missing table, but replace none", async () => {
  const upload = (client, text) => client.post('/v1/postcode-tables', Buffer.from(text));
  expect((await upload(staff, table('CH', '8001'))).status).toBe(201);
  expect((await upload(staff, table('CH', '8002'))).body.code).toBe('postcodes_shared');
  expect((await upload(await signedInAs(app, 'SYSADMIN'), table('CH', '8002'))).status).toBe(201);
  expect((await staff.get('/v1/postcode-tables')).body.list.slice(0, 2)).toEqual([
    { country: 'CA', postcodes: null, loadedAt: null },
    { country: 'CH', postcodes: 1, loadedAt: expect.any(String) },
  ]);
});

test('a country without a download says so', async () => {
  const { body } = await staff.post('/v1/postcode-tables/download', { country: 'FJ' });
  expect(body).toMatchObject({ code: 'unusable_postcodes', detail: expect.stringContaining('no postcodes') });
});
