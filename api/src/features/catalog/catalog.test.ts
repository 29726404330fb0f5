import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addStores, namesFound } from '../../testing/stores.ts';
import { createCampaign } from '../campaigns/campaigns.ts';
import { markReady, registerDemoDevices } from '../demo-devices/demo-devices.ts';
import { refreshListings } from '../listings/refresh-listings.ts';
import { replaceAssortments } from '../stores/write-stores.ts';
import { addRatings, createGoodsClass, createProduct } from './write-catalog.ts';

const IN_JUNE = '2026-06-15T12:00Z';
let app: Installation;
const ids = {};

beforeAll(async () => {
  app = await openInstallation();
  app.setTime(IN_JUNE);
  const names = ['Sells the kettle', 'Sells all of kitchen', 'Shows the kettle', 'Has one boxed', 'Sells the radio'];
  const stores = await addStores(
    app,
    names.map((name) => ({ name })),
  );
  await app.transaction(async (tx) => {
    const brandId = app.brand.id;
    ids.showroom = stores[2];
    ids.kitchen = await createGoodsClass(tx, brandId, { names: { en: 'Kitchen', de: 'Küche' } });
    ids.kettles = await createGoodsClass(tx, brandId, { names: { en: 'Kettles' }, parentId: ids.kitchen });
    ids.kettle = await createProduct(tx, brandId, { name: 'Glüh Kettle', classId: ids.kettles, ean: '4000000000013' });
    ids.radio = await createProduct(tx, brandId, { name: 'Radio', articleNumber: 'R-1' });
    await addRatings(tx, ids.kettle, [5, 4, 4], new Date());
    await replaceAssortments(tx, brandId, [
      { storeId: stores[0], productIds: [ids.kettle], classIds: [] },
      { storeId: stores[1], productIds: [], classIds: [ids.kitchen] },
      { storeId: stores[4], productIds: [ids.radio], classIds: [] },
    ]);
    ids.june = await createCampaign(tx, {
      brandId,
      name: 'June',
      startsOn: '2026-06-01',
      endsOn: '2026-06-30',
      productIds: [ids.kettle],
    });
    const devices = [stores[2], stores[3]].map((storeId) => ({ storeId, productId: ids.kettle, quantity: 2 }));
    await markReady(tx, ids.june, (await registerDemoDevices(tx, devices)).slice(0, 1));
    await refreshListings(tx, stores, app.platform.clock());
  });
});
afterAll(() => app.close());

test('a product is found where it, or a class above it, is sold or shown', async () => {
  const sellers = ['Sells the kettle', 'Sells all of kitchen', 'Shows the kettle'];
  const ways = [
    { product: '4000000000013' },
    { product: '04000000000013' },
    { product: 'glueh kettle' },
    { product: ids.kettle },
    { productID: ids.kettle },
  ];
  for (const query of [...ways, { classOfGoodsID: ids.kettles }, { classOfGoodsID: ids.kitchen }]) {
    expect(await namesFound(app, query)).toEqual(sellers);
  }
  expect(await namesFound(app, { product: 'R-1' })).toEqual(['Sells the radio']);
  expect(await namesFound(app, { product: 'Unheard of' })).toEqual([]);
});

test('the orders by product list every store, those that have it first', async () => {
  for (const sortOrder of ['CONTAINS_PRODUCT', 'BRAND_RANKING_WITH_PRODUCT']) {
    const names = await namesFound(app, { productID: ids.radio, sortOrder });
    expect([names[0], names.length]).toEqual(['Sells the radio', 5]);
  }
});

test('a device is ready for demonstration only while its campaign runs', async () => {
  expect(await namesFound(app, { productID: ids.kettle, demoReady: true })).toEqual(['Shows the kettle']);
  expect(await namesFound(app, { productID: ids.radio, demoReady: true })).toEqual([]);
  expect(await namesFound(app, { campaignID: ids.june })).toEqual(['Shows the kettle']);
  expect(await namesFound(app, { campaignID: ids.june + 1 })).toEqual([]);
  expect((await app.get(`/v1/consumer/trader/${ids.showroom}`)).body).toMatchObject({
    demoDeviceCount: 1,
    demoDevices: [{ name: 'Glüh Kettle', productID: ids.kettle, quantity: 2, rating: { value: 4.3, count: 3 } }],
  });

  for (const outside of ['2026-05-31T23:59+02:00', '2026-07-01T00:00+02:00']) {
    app.setTime(outside);
    expect(await namesFound(app, { demoReady: true })).toEqual([]);
    expect((await app.get(`/v1/consumer/trader/${ids.showroom}`)).body.demoDevices).toEqual([]);
  }
  app.setTime(IN_JUNE);
});

test('products are searched by words, numbers and class, in pages', async () => {
  const found = async (body) => (await app.post('/v2/consumer/product', body)).body.list.map(({ name }) => name);
  expect(await found({ q: 'kettle gluh' })).toEqual(['Glüh Kettle']);
  expect(await found({ q: 'r-1' })).toEqual(['Radio']);
  expect(await found({ product: '4000000000013' })).toEqual(['Glüh Kettle']);
  expect(await found({ classOfGoodsID: ids.kitchen })).toEqual(['Glüh Kettle']);
  expect((await app.post('/v2/consumer/product', { offset: 1 })).body).toMatchObject({
    total: 2,
    list: [{ name: 'Radio' }],
  });
});

test('classes of goods come with their level and in the language, if they have it', async () => {
  expect((await app.get('/v1/consumer/product/classofgoods', { language: 'de' })).body.list).toMatchObject([
    { name: 'Küche', level: 1, parentID: null },
    { name: 'Kettles', level: 2, parentID: ids.kitchen },
  ]);
});

test('a product without ratings has a count of zero, and an unknown one is not found', async () => {
  expect((await app.get(`/v1/consumer/product/${ids.radio}/rating`)).body).toEqual({ value: 0, count: 0 });
  expect((await app.get('/v1/consumer/product/999/rating')).status).toBe(404);
  expect((await app.get('/v1/consumer/product/99999999999/rating')).status).toBe(400);
});
