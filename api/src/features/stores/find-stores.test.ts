import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addStores } from '../../testing/stores.ts';
import { addPartner, signedInAs } from '../../testing/users.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;

beforeAll(async () => {
  app = await openInstallation();
  staff = await signedInAs(app, 'RMANUFCT');
  const partnerId = await addPartner(app, { name: 'Acme', relation: { tier: 'AD', contractEnd: '2020-01-01' } });
  const ids = await addStores(app, [
    {
      name: 'Müller',
      city: 'Berlin',
      street: 'Zweg',
      zipcode: '10115',
      erpNumber: 'B-2',
      categories: ['BAR'],
      partnerId,
    },
    {
      ...{ name: 'Café 100%', city: 'Wien', street: 'Aweg', zipcode: '1010', country: 'AT', erpNumber: 'A-1' },
      ...{ lat: 48.2, lng: 16.37, precision: 'postcode', services: ['FOODSALE', 'VOUCHERSALE'] },
      relation: { tier: 'RCSP_GOLD', contractEnd: '2999-01-01' },
    },
    { name: 'Ärger', lat: null, lng: null, precision: null, source: 'PORTAL', services: ['FOODSALE'] },
  ]);
  await staff.post('/v1/stores/hide', { ids: [ids[2]] });
  await signedInAs(app, 'ADMIN', { partnerId });
});
afterAll(() => app.close());

const initials = async (query) =>
  (await staff.get('/v1/stores', query)).body.list.map(({ displayname }) => displayname[0]).join('');

test.each([
  [{}, 'ÄCM'],
  [{ q: 'MUELLER berl' }, 'M'],
  [{ q: 'cafe' }, 'C'],
  [{ q: '%' }, 'C'],
  [{ q: 'a-1' }, 'C'],
  [{ countries: 'at,CH' }, 'C'],
  [{ tier: 'AD' }, 'M'],
  [{ categories: 'GASTRONOMY' }, 'M'],
  [{ services: 'FOODSALE,VOUCHERSALE' }, 'C'],
  [{ source: 'PORTAL' }, 'Ä'],
  [{ approval: 'PENDING' }, ''],
  [{ precision: 'postcode,none' }, 'ÄC'],
  [{ listed: true }, 'C'],
  [{ listed: false }, 'ÄM'],
  [{ hidden: true }, 'Ä'],
  [{ hidden: false }, 'CM'],
  [{ contractEndsTo: '2020-01-01' }, 'M'],
  [{ near: '52.52,13.405,500' }, 'M'],
  [{ near: '52.52,13.405,550' }, 'CM'],
  [{ near: '52.52,13.405,999', sortOrder: 'DISTANCE_DESC' }, 'CM'],
  [{ sortOrder: 'NAME_DESC', offset: 1 }, 'CÄ'],
  [{ sortOrder: 'COMPANY_ASC' }, 'MCÄ'],
  [{ sortOrder: 'STREET_ASC' }, 'CMÄ'],
  [{ sortOrder: 'ZIPCODE_DESC' }, 'MCÄ'],
  [{ sortOrder: 'CITY_DESC' }, 'CMÄ'],
  [{ sortOrder: 'ID_DESC' }, 'ÄCM'],
  [{ sortOrder: 'ERP_NUMBER_ASC' }, 'CMÄ'],
  [{ sortOrder: 'ERP_USAGE_ASC' }, 'CMÄ'],
  [{ sortOrder: 'CONTRACT_END_DESC' }, 'CMÄ'],
  [{ sortOrder: 'LAST_LOGIN_DESC' }, 'MÄC'],
])('%j finds %s', async (query, expected) => {
  expect(await initials(query)).toBe(expected);
});

test('a distance needs a point', async () => {
  const { body } = await staff.get('/v1/stores', { sortOrder: 'DISTANCE_ASC' });
  expect(body.errors).toMatchObject([{ pointer: '/near' }]);
});

test('a channel narrows the list, for staff only', async () => {
  const [{ partner }] = (await staff.get('/v1/stores', { countries: 'AT' })).body.list;
  const { id } = (await staff.post('/v1/distribution-channels', { name: 'Retail' })).body;
  await app.db.insertInto('channelPartners').values({ channelId: id, partnerId: partner.id }).execute();
  expect(await initials({ channelID: id })).toBe('C');
  const owner = await signedInAs(app, 'ADMIN', { partnerId: partner.id });
  expect((await owner.get('/v1/stores', { channelID: id })).status).toBe(403);
});

test('an export keeps the filter', async () => {
  const { body } = await staff.get('/v1/stores', { format: 'csv', countries: 'AT' });
  expect(body.trim().split('\n')).toEqual([
    expect.stringContaining('address.zipcode'),
    expect.stringContaining('Wien'),
  ]);
});

test('stores are counted by country', async () => {
  expect((await staff.get('/v1/stores/counts')).body.list).toEqual([
    { country: 'AT', total: 1, listed: 1, byPostcode: 1, byTown: 0, withoutPin: 0 },
    { country: 'DE', total: 2, listed: 0, byPostcode: 0, byTown: 0, withoutPin: 1 },
  ]);
});

test('the map gets single pins, across the antimeridian too, and shared ones when there are many', async () => {
  const fiji = Array.from({ length: 1001 }, (_, n) => ({
    country: 'FJ',
    lat: -16 - n / 10_000,
    lng: n % 2 ? 179.9 : -179.9,
  }));
  await addStores(
    app,
    fiji.map((store) => ({ ...store, visible: false })),
  );
  const counts = async (query) => (await staff.get('/v1/stores/pins', query)).body.list.map(({ count }) => count);
  expect(await counts({ viewport: '179,-16.00035,-179,0' })).toEqual([1, 1, 1, 1]);
  expect(await counts({ countries: 'FJ' })).toEqual([501, 500]);
});

test('the lists follow every change at once, whoever makes it', async () => {
  const [from, to] = [await addPartner(app, { name: 'Giver' }), await addPartner(app, { name: 'Taker' })];
  const [id] = await addStores(app, [{ name: 'Wanderer', city: 'Quedlinburg', partnerId: from }]);
  const partnersIn = async (q) => (await staff.get('/v1/partners', { q })).body.list.map((partner) => partner.id);
  expect(await partnersIn('quedlinburg')).toEqual([from]);

  await app.db.updateTable('stores').set({ partnerId: to }).where('id', '=', id).execute();
  expect(await partnersIn('quedlinburg')).toEqual([to]);
  expect([await initials({ partnerID: from }), await initials({ partnerID: to })]).toEqual(['', 'W']);

  await app.db.updateTable('partnerBrands').set({ tier: 'PP' }).where('partnerId', '=', to).execute();
  expect(await initials({ tier: 'PP' })).toBe('W');
  await app.db.updateTable('partners').set({ name: 'Keeper' }).where('id', '=', to).execute();
  expect(await partnersIn('keeper')).toEqual([to]);
  await app.db.deleteFrom('stores').where('id', '=', id).execute();
  expect((await staff.get('/v1/stores', { q: 'wanderer' })).body.total).toBe(0);
});
