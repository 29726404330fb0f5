import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addStores } from '../../testing/stores.ts';
import { addPartner, addUser, signedInAs } from '../../testing/users.ts';
import { updateUser } from '../users/write-users.ts';
import { createPartners } from './write-partners.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
const ids: Record<string, number> = {};

beforeAll(async () => {
  app = await openInstallation();
  app.setTime('2030-06-15T12:00:00Z');
  staff = await signedInAs(app, 'RMANUFCT');
  const partners = {
    Alpha: {
      company: { street: 'Zeil', zipcode: '14467', city: 'Potsdam', lat: 52.4, lng: 13.06 },
      relation: { tier: 'RCSP_SILVER', partnerNumber: 'P-1', certifiedUntil: '2030-07-01', contractEnd: '2033-01-01' },
    },
    beta: {
      relation: {
        tier: 'RCSP_GOLD',
        certifiedUntil: '2032-01-01',
        contractEnd: '2031-01-01',
        accountManagerId: staff.user.id,
      },
    },
    Gamma: {
      country: 'FJ',
      company: { lat: -16.8, lng: 179.95 },
      approval: 'PENDING',
      relation: { active: false, certifiedUntil: '2030-06-14' },
    },
  };
  for (const [name, fields] of Object.entries(partners)) ids[name] = await addPartner(app, { name, ...fields });
  await addStores(app, [{ partnerId: ids.beta, erpNumber: 'B-7', street: 'Allee', zipcode: '10115', city: 'Berlin' }]);
  await app.db.deleteFrom('partnerBrands').where('partnerId', 'not in', Object.values(ids)).execute();
  const user = await addUser(app, 'USER', { partnerId: ids.beta });
  await app.transaction((tx) => updateUser(tx, user.id, { lastLoginAt: new Date('2030-05-01T10:00:00Z') }));
});
afterAll(() => app.close());

const names = async (query, client = staff) =>
  (await client.get('/v1/partners', query)).body.list.map(({ displayname }) => displayname).join(' ');

test.each([
  [{}, 'Alpha beta Gamma'],
  [{ q: 'berlin b-7' }, 'beta'],
  [{ active: false }, 'Gamma'],
  [{ countries: 'de,at' }, 'Alpha beta'],
  [{ near: '52.52,13.405,5' }, 'beta'],
  [{ near: '52.52,13.405,50', sortOrder: 'DISTANCE_ASC' }, 'beta Alpha'],
  [{ near: '-16.8,-179.95,11' }, 'Gamma'],
  [{ tier: 'RCSP_GOLD' }, 'beta'],
  [{ approval: 'PENDING' }, 'Gamma'],
  [{ contractEndsFrom: '2030-01-01', contractEndsTo: '2031-01-01' }, 'beta'],
  [{ certification: 'EXPIRING,EXPIRED' }, 'Alpha Gamma'],
  [{ certification: 'VALID,NONE' }, 'beta'],
  [{ hasUsers: false }, 'Alpha Gamma'],
  [{ minimumLoginDate: '2030-05-01' }, 'beta'],
  [{ noLoginSince: '2030-05-01' }, 'Alpha Gamma'],
  [{ erpnumber: 'P-1' }, 'Alpha'],
  [{ erpnumber: 'B-7' }, 'beta'],
  ...['STREET', 'ZIPCODE', 'CITY', 'BRAND_RANKING', 'ERP_NUMBER', 'ERP_USAGE', 'CONTRACT_END', 'LAST_LOGIN'].map(
    (key) => [{ sortOrder: `${key}_ASC` }, 'beta Alpha Gamma'],
  ),
  [{ sortOrder: 'CERTIFICATION_END_ASC' }, 'Gamma Alpha beta'],
  [{ sortOrder: 'CREATED_DESC' }, 'Gamma beta Alpha'],
  [{ sortOrder: 'DISTANCE_ASC' }, 'Alpha beta Gamma'],
])('%o lists %s', async (query, expected) => {
  expect(await names(query)).toBe(expected);
});

test('a row says who looks after the partner, how far it is and who signed in', async () => {
  const { body } = await staff.get('/v1/partners', { accountManagerID: staff.user.id, near: '52.42,13.405,20' });
  expect(body.list).toMatchObject([
    {
      distance: expect.closeTo(11.12, 2),
      firstStore: { erpnumber: 'B-7', city: 'Berlin' },
      storeCount: 1,
      userCount: 1,
      lastLogin: '2030-05-01T10:00:00.000Z',
      relation: { accountManager: { name: 'Test User' }, certificationStatus: 'VALID' },
    },
  ]);
  expect((await staff.get('/v1/partners', { near: '52,,20' })).status).toBe(400);
});

test('channels group partners for staff, and stay hidden from the partners', async () => {
  const { body: channel } = await staff.post('/v1/distribution-channels', { name: 'Online' });
  const url = `/v1/distribution-channels/${channel.id}`;
  expect((await staff.post('/v1/distribution-channels', { name: 'ONLINE' })).body.code).toBe('channel_name_taken');
  expect((await staff.post(`${url}/partners`, { partnerIDs: [ids.Gamma, 999_999] })).status).toBe(404);
  await staff.post(`${url}/partners`, { partnerIDs: [ids.Alpha] });
  expect((await staff.post(`${url}/partners`, { partnerIDs: [ids.Alpha, ids.beta] })).body.partnerCount).toBe(2);
  await staff.delete(`${url}/partners`, { partnerIDs: [ids.beta] });
  expect(await names({ channelID: channel.id })).toBe('Alpha');
  expect((await staff.get('/v1/distribution-channels', { sortOrder: 'PARTNERS_DESC' })).body.list).toMatchObject([
    { partnerCount: 1 },
  ]);

  const admin = await signedInAs(app, 'ADMIN', { partnerId: ids.Alpha });
  const channelsSeenBy = async (client) => (await client.get(`/v1/partners/${ids.Alpha}`)).body.relations[0].channels;
  expect(await channelsSeenBy(staff)).toEqual([{ id: channel.id, name: 'Online' }]);
  expect(await channelsSeenBy(admin)).toEqual([]);
  expect(await names({ channelID: channel.id }, admin)).toBe('');
  await staff.delete(url);
  expect(await channelsSeenBy(staff)).toEqual([]);
});

test('pins follow the filters and the viewport, and many are grouped without losing one', async () => {
  const pins = async (query) => (await staff.get('/v1/partners/pins', query)).body.list;
  expect(await pins({ tier: 'RCSP_GOLD' })).toEqual([{ lat: 52.52, lng: 13.405, count: 1, partnerID: ids.beta }]);
  expect(await pins({ viewport: '170,-20,-170,0' })).toMatchObject([{ partnerID: ids.Gamma }]);

  const many = Array.from({ length: 2001 }, (_, n) => ({
    name: 'One of many',
    country: 'US',
    approval: 'APPROVED',
    relation: {},
    company: { lat: 30 + n / 200, lng: -100 },
  }));
  await app.transaction((tx) => createPartners(tx, app.brand.id, many, new Date()));
  const grouped = await pins({ countries: 'US' });
  expect(grouped.length).toBeLessThan(50);
  expect(grouped.reduce((sum, { count }) => sum + count, 0)).toBe(2001);
});
