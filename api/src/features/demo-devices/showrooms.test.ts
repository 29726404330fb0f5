import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addStores, namesFound } from '../../testing/stores.ts';
import { addPartner, signedInAs, signIn, unique } from '../../testing/users.ts';
import { MOST_STORES_AT_ONCE } from '../campaigns/jobs.ts';
import { createProduct } from '../catalog/write-catalog.ts';
import { saveRelation } from '../partners/write-partners.ts';
import { registerDemoDevices } from './demo-devices.ts';

const [TRADER, ADMIN] = ['/v1/trader/demo-device', '/v1/admin/demo-device'];
const JUNE = { startsOn: '2026-06-01', endsOn: '2026-06-30' };

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
});
beforeEach(() => app.setTime('2026-06-15T12:00Z'));
afterAll(() => app.close());

/** A dealer whose buyer has two products to show, of which a running campaign has the kettle. */
async function showroom(store = {}) {
  const partnerId = await addPartner(app);
  const [orgunitID] = await addStores(app, [{ partnerId, name: 'Shop', ...store }]);
  const [staff, buyer] = [await signedInAs(app, 'RMANUFCT'), await signedInAs(app, 'RETAIL_BUYING', { partnerId })];
  const product = async (name) => (await staff.post('/v1/products', { name })).body.id;
  const [kettle, radio] = [await product('Kettle'), await product('Radio')];
  const addCampaign = async (fields) =>
    (await staff.post('/v1/campaigns', { name: 'June', ...JUNE, productIDs: [kettle], ...fields })).body;
  const register = async (productIDs, rest) => {
    const products = productIDs.map((productID) => ({ productID }));
    return (await buyer.post(`${TRADER}/register-device`, { orgunitID, products, ...rest })).body;
  };
  const shown = async () => (await app.get(`/v1/consumer/trader/${orgunitID}`)).body.demoDevices;
  const campaignID = (await addCampaign()).id;
  return { partnerId, orgunitID, staff, buyer, kettle, radio, campaignID, addCampaign, register, shown };
}

test('the public search shows each change of a showroom at once', async () => {
  const { buyer, orgunitID, kettle, campaignID, register, shown } = await showroom();
  const found = () => namesFound(app, { productID: kettle, demoReady: true });
  const ids = (await register([kettle])).list.map(({ id }) => id);
  const mark = (state) => buyer.post(`${TRADER}/campaign/${campaignID}/show-room/${state}`, { ids });
  expect(await found()).toEqual([]);

  await mark('ready');
  expect(await found()).toEqual(['Shop']);
  await buyer.post(`${TRADER}/register-device`, { orgunitID, products: [{ productID: kettle, quantity: 3 }] });
  expect(await shown()).toMatchObject([{ id: ids[0], name: 'Kettle', quantity: 3 }]);
  await mark('not-ready');
  expect(await found()).toEqual([]);

  await mark('ready');
  await mark('ready');
  await buyer.delete(`${TRADER}/show-room`, { ids });
  expect([await found(), await shown()]).toEqual([[], []]);
  const changes = app.db.selectFrom('changes').select(['action', 'fields']).where('entity', '=', 'DEMO_DEVICE');
  const logged = await changes.where('entityId', '=', ids[0]).orderBy('id').execute();
  expect(logged.map(({ action, fields }) => fields[0] ?? action).join()).toBe(
    'CREATED,campaigns,quantity,campaigns,campaigns,DELETED',
  );
});

test('a request is carried out for all its devices or for none', async () => {
  const { staff, buyer, kettle, radio, campaignID, register, shown } = await showroom();
  expect((await register([kettle, radio], { campaignID })).code).toBe('not_in_campaign');
  expect((await register([kettle, kettle])).status).toBe(400);
  await staff.patch(`/v1/products/${radio}`, { archived: true });
  expect((await register([kettle, radio, 999_999])).errors).toMatchObject([
    { pointer: '/products/1/productID', code: 'product_archived' },
    { pointer: '/products/2/productID', code: 'unknown_product' },
  ]);
  expect((await buyer.get(`${TRADER}/devices`)).body.total).toBe(0);

  const [own] = (await register([kettle], { campaignID })).list;
  const neighbour = await showroom();
  const [foreign] = (await neighbour.register([kettle])).list;
  expect((await buyer.delete(`${TRADER}/show-room`, { ids: [own.id, foreign.id] })).status).toBe(404);
  expect(await shown()).toHaveLength(1);
});

test("staff set any store's devices ready, without a campaign for all that are open, and see what is ready now", async () => {
  const { staff, partnerId, orgunitID, kettle, radio, campaignID, addCampaign, shown } = await showroom();
  const planned = await addCampaign({
    name: 'July',
    startsOn: '2026-07-01',
    endsOn: null,
    productIDs: [kettle, radio],
  });
  const ended = await addCampaign({ startsOn: '2026-01-01', endsOn: '2026-01-31' });
  const products = [{ productID: kettle }, { productID: radio }];
  const { body } = await staff.post(`${ADMIN}/register-device`, { orgunitID, products }, { language: 'de' });
  const ids = body.list.map(({ id }) => id);
  const listed = async (query) =>
    (await staff.get(`${ADMIN}/devices`, { orgunitID, salesOrgBrandID: app.brand.id, ...query })).body.list;

  expect((await staff.post(`${ADMIN}/show-room/ready`, { ids, campaignID: ended.id })).status).toBe(422);
  await staff.post(`${ADMIN}/show-room/ready`, { ids });
  expect(await listed({ orgunitID: partnerId })).toMatchObject([
    {
      name: 'Kettle',
      readyNow: true,
      campaigns: [
        { status: 'RUNNING', ready: true },
        { status: 'PLANNED', ready: true },
      ],
    },
    { name: 'Radio', readyNow: false, campaigns: [{ name: 'July', ready: true }] },
  ]);
  expect(await listed({ ready: true })).toMatchObject([{ name: 'Kettle' }]);
  expect(await listed({ ready: false })).toMatchObject([{ name: 'Radio' }]);
  expect(await listed({ campaignID })).toMatchObject([{ name: 'Kettle' }]);

  await staff.post(`${ADMIN}/show-room/not-ready`, { ids: [ids[1]], campaignID: planned.id });
  expect((await staff.get(`${TRADER}/campaign/${planned.id}/overview`)).body).toMatchObject({
    registered: 1,
    ready: 1,
    products: [
      { name: 'Kettle', registered: 1, ready: 1 },
      { name: 'Radio', registered: 1, ready: 0 },
    ],
  });
  await staff.post(`${ADMIN}/show-room/not-ready`, { ids });
  expect(await shown()).toEqual([]);
});

test("the portal and the locator both go by the store's own date", async () => {
  const { buyer, kettle, campaignID, register, shown } = await showroom({ timeZone: 'America/Los_Angeles' });
  await register([kettle], { campaignID });
  for (const [instant, count] of [
    ['2026-07-01T06:59Z', 1],
    ['2026-07-01T07:00Z', 0],
  ]) {
    app.setTime(instant);
    const { body } = await (await signIn(app, buyer.user)).get(`${TRADER}/devices`, { ready: true });
    expect([body.total, (await shown()).length]).toEqual([count, count]);
  }
});

test("a shared dealer's devices of another brand are out of staff's reach", async () => {
  const { staff, partnerId, register } = await showroom();
  const productID = await app.transaction(async (tx) => {
    const other = await createBrand(tx, unique('other'), 'Other');
    await saveRelation(tx, partnerId, other.id, {});
    return createProduct(tx, other.id, { name: 'Theirs' });
  });
  const [{ id }] = (await register([productID])).list;
  expect((await staff.get(`${ADMIN}/devices`, { orgunitID: partnerId })).body.total).toBe(0);
  expect((await staff.delete(`${ADMIN}/show-room`, { ids: [id] })).status).toBe(404);
  const { body } = await staff.post('/v1/campaigns', { name: 'Mixed', ...JUNE, productIDs: [productID] });
  expect(body.errors).toMatchObject([{ pointer: '/productIDs/0', code: 'unknown_product' }]);
});

test("the locator follows a campaign's dates and products, and a product that returns is ready again", async () => {
  const { staff, buyer, kettle, radio, campaignID, addCampaign, register, shown } = await showroom();
  const path = `/v1/campaigns/${campaignID}`;
  await register([kettle], { campaignID });
  const shownAfter = async (patch) => {
    expect((await staff.patch(path, patch)).status).toBe(200);
    return (await shown()).length;
  };

  expect(await shownAfter({ endsOn: '2026-06-14' })).toBe(0);
  expect((await buyer.get('/v1/campaigns', { status: 'ENDED', productID: kettle })).body.total).toBe(1);
  expect(await shownAfter({ endsOn: null })).toBe(1);
  expect(await shownAfter({ productIDs: [radio] })).toBe(0);
  expect(await shownAfter({ productIDs: [kettle, radio] })).toBe(1);
  await staff.patch(`/v1/products/${kettle}`, { archived: true });
  expect(await shownAfter({ ...(await buyer.get(path)).body, name: 'Summer' })).toBe(1);

  expect((await staff.patch(path, { endsOn: '2026-05-31' })).body.errors).toMatchObject([
    { code: 'ends_before_start' },
  ]);
  expect((await staff.delete(path)).body.code).toBe('campaign_in_use');
  expect((await staff.delete(`/v1/campaigns/${(await addCampaign({ productIDs: [radio] })).id}`)).status).toBe(204);
});

test('with many stores, a job carries the change of a campaign to the locator', async () => {
  const { staff, kettle: productId, campaignID } = await showroom();
  const stores = await addStores(app, Array(MOST_STORES_AT_ONCE + 1).fill({}));
  const devices = stores.map((storeId) => ({ storeId, productId, quantity: 1 }));
  const ids = await app.transaction((tx) => registerDemoDevices(tx, devices));
  await staff.post(`${ADMIN}/show-room/ready`, { ids });
  const total = async () => (await app.get('/v1/consumer/trader', { campaignID })).body.total;

  await staff.patch(`/v1/campaigns/${campaignID}`, { productIDs: [] });
  expect(await total()).toBe(stores.length);
  await app.runJobs();
  expect(await total()).toBe(0);
});
