import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addLead } from '../../testing/leads.ts';
import { storeListOf } from '../../testing/store-lists.ts';
import { addStores } from '../../testing/stores.ts';
import { addPartner, addUser, signedInAs, unique } from '../../testing/users.ts';
import { saveRelation } from '../partners/write-partners.ts';

let app: Installation;
let partnerId: number;
let dealer: Awaited<ReturnType<typeof signedInAs>>;
let staff: typeof dealer;

beforeAll(async () => {
  app = await openInstallation();
  partnerId = await addPartner(app);
  dealer = await signedInAs(app, 'ADMIN', { partnerId });
  staff = await signedInAs(app, 'RMANUFCT');
});
afterAll(() => app.close());

const ownStore = async (fields = {}) => (await addStores(app, [{ partnerId, ...fields }]))[0];
const add = (address, fields = {}) => dealer.post('/v1/stores', { displayname: 'Shop', address, ...fields });
const isPublic = async (id, brand = 'default') =>
  (await app.get(`/v1/consumer/trader/${id}`, { brand })).status === 200;
const faultsOf = ({ body }) => body.errors.map(({ pointer, code }) => `${pointer} ${code}`);
const leadsOf = (storeId) => app.db.selectFrom('leads').selectAll().where('storeId', '=', storeId).execute();

describe('pins', () => {
  test('a new store is placed by its address, and listed at once', async () => {
    const { status, body } = await add(
      { country: 'US', zipcode: '02134', state: 'Massachusetts' },
      { homepage: 'example.com' },
    );
    expect(status).toBe(201);
    expect(body).toMatchObject({
      ...{ precision: 'postcode', timeZone: 'America/New_York', homepage: 'https://example.com', listed: true },
      address: { zipcode: '02134', state: 'MA' },
      partner: { id: partnerId },
    });
    expect(await isPublic(body.id)).toBe(true);
  });

  test('an ambiguous town gets no pin, until one is set', async () => {
    const { body } = await add({ country: 'US', city: 'Portland' });
    expect(body).toMatchObject({ precision: null, failedRules: ['HAS_COORDINATES'] });
    const pinned = await dealer.patch(`/v1/stores/${body.id}`, { address: { lat: 45.52, lng: -122.68 } });
    expect(pinned.body).toMatchObject({ precision: 'exact', timeZone: 'America/Los_Angeles', listed: true });
  });

  test('a changed address gets a new pin, unless it comes with an exact one', async () => {
    const url = `/v1/stores/${await ownStore({ city: 'Berlin' })}`;
    const change = async (address) => (await dealer.patch(url, { address })).body;
    expect(await change({ complement: 'Back yard' })).toMatchObject({ precision: 'exact' });
    expect(await change({ street: 'Weg', lat: 52.52, lng: 13.405 })).toMatchObject({ precision: 'exact' });
    expect(await change({ lat: null, lng: null })).toMatchObject({ precision: 'city' });
    expect(await change({ country: 'JP', city: 'Osaka' })).toMatchObject({ precision: 'city', timeZone: 'Asia/Tokyo' });
  });

  test('sending back what was read changes nothing, not even a rough pin or an odd imported value', async () => {
    const url = `/v1/stores/${await ownStore({ precision: 'city', phone: 'ask', zipcode: '1', erpNumber: 'K1' })}`;
    const { body } = await dealer.get(url);
    expect((await dealer.patch(url, body)).body).toEqual(body);
    expect((await dealer.patch(url, { ...body, displayname: 'New' })).body).toMatchObject({ precision: 'city' });
  });
});

test('every fault of a store is named', async () => {
  const late = { dayOfWeek: 1, openingHour: 9, openingMinutes: 0, closingHour: 24, closingMinutes: 30 };
  const answer = await add(
    { country: 'DE', zipcode: '123', lat: 1 },
    {
      ...{ phone: '12', homepage: 'javascript:alert(1)', image: 'data:,', categories: ['BAR', 'NOPE'] },
      ...{ productIDs: [999], openingtimes: [late], closedDates: ['02-29', '2027-02-29'] },
    },
  );
  expect(faultsOf(answer)).toEqual([
    '/address/lat half_a_pin',
    '/address/zipcode invalid_postcode',
    '/phone invalid_phone',
    '/homepage invalid_url',
    '/image invalid_url',
    '/openingtimes/0 invalid_time',
    '/closedDates/1 invalid_date',
    '/categories/1 unknown_code',
    '/productIDs/0 unknown_code',
  ]);
});

test('hours and goods reach the locator, and the log names the fields', async () => {
  const id = await ownStore();
  const product = { brandId: app.brand.id, name: 'Kettle', searchText: 'kettle' };
  const kettle = await app.db.insertInto('products').values(product).returning('id').executeTakeFirst();
  const openingtimes = [{ dayOfWeek: 5, openingHour: 18, openingMinutes: 0, closingHour: 2, closingMinutes: 0 }];
  await dealer.patch(`/v1/stores/${id}`, { openingtimes, productIDs: [kettle.id] });
  await dealer.patch(`/v1/stores/${id}`, { closedDates: ['12-25'], visible: true });

  const { body } = await app.get('/v1/consumer/trader', { product: 'Kettle' });
  expect(body.list).toMatchObject([{ orgunitID: id, openingtimes, closedDates: ['12-25'] }]);
  expect((await dealer.get('/v1/stores', { productID: kettle.id })).body.list).toMatchObject([{ id }]);
  expect((await dealer.get('/v1/stores', { productID: kettle.id + 1 })).body.total).toBe(0);
  const log = await app.db.selectFrom('changes').select('fields').where('entityId', '=', id).orderBy('id').execute();
  expect(log.map(({ fields }) => fields)).toEqual([['openingtimes'], ['productIDs'], ['closedDates']]);
});

test('the ERP number and the partner are for staff to change', async () => {
  const [id] = [await ownStore(), await ownStore({ erpNumber: 'taken-1' })];
  const url = `/v1/stores/${id}`;
  const buyerId = await addPartner(app);
  await addLead(app, id, { assigneeId: dealer.user.id });
  expect((await dealer.patch(url, { erpnumber: 'X' })).status).toBe(403);
  expect((await dealer.patch(url, { partnerID: buyerId })).status).toBe(403);
  expect(faultsOf(await staff.patch(url, { erpnumber: 'TAKEN-1' }))).toEqual(['/erpnumber erp_number_taken']);

  const { body } = await staff.patch(url, { erpnumber: 'X', partnerID: buyerId });
  expect(body).toMatchObject({ erpnumber: 'X', partner: { id: buyerId }, leadCount: 1 });
  expect(await leadsOf(id)).toMatchObject([{ assigneeId: null }]);
  expect((await dealer.get(url)).status).toBe(404);
});

test('the rules say why a store is not listed, until when, and whom to ask', async () => {
  const manager = await addUser(app, 'KAM');
  const relation = { contractEnd: '2020-06-30', certifiedUntil: '2999-12-30', accountManagerId: manager.id };
  const [id] = await addStores(app, [{ visible: false, relation }]);
  const [listing] = (await staff.get(`/v1/stores/${id}/listings`)).body.list;
  expect(listing).toMatchObject({ listed: false, accountManager: { email: manager.email } });
  expect(listing.checks.filter(({ passed, until }) => !passed || until)).toEqual([
    { rule: 'VISIBLE', passed: false, until: null },
    { rule: 'CONTRACT', passed: false, until: '2020-06-30T22:00:00.000Z' },
    { rule: 'CERTIFICATION', passed: true, until: '2999-12-30T23:00:00.000Z' },
  ]);
});

test("neither the partner nor an import undoes the staff's hide", async () => {
  const list = await storeListOf(app);
  const file = ['id,name,lat,lng,visible', '1,Shop,52.5,13.4,yes'];
  await list.import(file);
  const [store] = await list.stores();
  const manager = await signedInAs(app, 'COMGROUP', { brandIds: [list.brand.id] });
  const owner = await signedInAs(app, 'ADMIN', { partnerId: store.partnerId });

  await manager.post('/v1/stores/hide', { ids: [store.id, store.id] });
  await list.import([file[0], '1,Renamed,52.5,13.4,yes'], { sync: true });
  const { body } = await owner.patch(`/v1/stores/${store.id}`, { visible: true, hidden: false });
  expect(body).toMatchObject({ displayname: 'Renamed', hidden: true, failedRules: ['NOT_HIDDEN_BY_BRAND'] });
  expect((await owner.delete(`/v1/stores/${store.id}`)).body.code).toBe('store_hidden');
  expect(await list.listedNames()).toEqual([]);

  await manager.post('/v1/stores/restore', { ids: [store.id] });
  expect(await list.listedNames()).toEqual(['Renamed']);
});

test("one brand's staff cannot take a shared store from another brand", async () => {
  const second = await app.transaction((tx) => createBrand(tx, unique('b'), 'Second'));
  const sharedId = await addPartner(app);
  await app.transaction((tx) => saveRelation(tx, sharedId, second.id, {}));
  const [id, plain] = await addStores(app, [{ partnerId: sharedId }, {}]);

  const refusals = [
    await staff.patch(`/v1/stores/${id}`, { visible: false }),
    await staff.patch(`/v1/stores/${id}`, { partnerID: partnerId }),
    await staff.post('/v1/stores/delete', { ids: [plain, id] }),
    await staff.post('/v1/stores/merge', { keepID: plain, ids: [id] }),
  ];
  expect(refusals.map(({ body }) => body.code)).toEqual(Array(4).fill('store_shared'));
  await staff.post('/v1/stores/hide', { ids: [id] });
  expect([await isPublic(id), await isPublic(id, second.slug), await isPublic(plain)]).toEqual([false, true, true]);
  expect((await staff.get(`/v1/stores/${id}/listings`)).body.total).toBe(1);

  const owner = await signedInAs(app, 'ADMIN', { partnerId: sharedId });
  expect((await owner.get(`/v1/stores/${id}/listings`)).body.list).toMatchObject([{ listed: false }, { listed: true }]);
});

test('deleting loses no lead unless told to', async () => {
  const [id, heir, [stranger]] = [await ownStore(), await ownStore(), await addStores(app, [{}])];
  await addLead(app, id);
  const remove = (client, storeId, query) => client.delete(`/v1/stores/${storeId}`, undefined, query);
  expect((await remove(dealer, id)).body.code).toBe('store_has_leads');
  expect((await remove(staff, id, { moveLeadsToID: stranger })).body.code).toBe('invalid_heir');
  expect((await remove(dealer, id, { moveLeadsToID: id })).body.code).toBe('invalid_heir');
  expect((await remove(await signedInAs(app, 'COMGROUP'), id, { deleteLeads: true })).status).toBe(403);

  expect((await remove(dealer, id, { moveLeadsToID: heir })).status).toBe(204);
  expect([await isPublic(id), (await leadsOf(heir)).length]).toEqual([false, 1]);
  expect((await staff.post('/v1/stores/delete', { ids: [heir], deleteLeads: true })).status).toBe(204);
  expect(await leadsOf(heir)).toEqual([]);
});

test('staff add a store with a partner of its own, but none to a partner that waits', async () => {
  const store = { displayname: 'Solo', address: { country: 'DE', city: 'Bonn' } };
  expect((await staff.post('/v1/stores', store)).body).toMatchObject({ partner: { name: 'Solo' }, listed: true });
  const partnerID = await addPartner(app, { approval: 'PENDING' });
  expect((await staff.post('/v1/stores', { ...store, partnerID })).body.code).toBe('partner_not_approved');
});

test('a store has a fax number and a type, which a change of something else keeps', async () => {
  const url = `/v1/stores/${await ownStore()}`;
  expect((await dealer.patch(url, { fax: '12' })).body.errors).toMatchObject([{ pointer: '/fax' }]);
  await dealer.patch(url, { fax: '030 23125099', type: 'SUPPORT' });
  expect((await dealer.patch(url, { displayname: 'Renamed' })).body).toMatchObject({
    fax: '030 23125099',
    type: 'SUPPORT',
  });
  expect((await dealer.patch(url, { fax: '', type: null })).body).toMatchObject({ fax: null, type: null });
});
