import { beforeAll, describe, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { addLead } from '../../testing/leads.ts';
import { report, storeLists } from '../../testing/store-lists.ts';
import { addStores } from '../../testing/stores.ts';
import { addPartner, addUser, unique } from '../../testing/users.ts';
import { markReady, registerDemoDevices } from '../demo-devices/demo-devices.ts';
import { saveRelation } from '../partners/write-partners.ts';
import { addStoreEventCounts } from '../statistics/write-counts.ts';
import { replaceAssortments } from '../stores/write-stores.ts';
import { mergeStores } from './merge-stores.ts';

const newList = storeLists();
let userId: number;
beforeAll(async () => {
  userId = (await addUser(await newList(), 'RMANUFCT')).id;
});

function merge(list, keepId, otherIds, brandIds = [list.brand.id]) {
  const actor = { userId, roles: ['RMANUFCT'], partnerId: null, brandIds, reach: 'BRANDS' };
  return list.transaction((tx) => mergeStores(tx, actor, keepId, otherIds, new Date()));
}
const add = (list, stores) => addStores(list, stores, list.brand.id);
const ids = async (list) => (await list.stores()).map(({ id }) => id);

test('the kept store gains what it lacks, and all that belonged to the other', async () => {
  const list = await newList();
  const { db, brand } = list;
  const [keep, other] = await add(list, [
    { name: 'Kept', phone: '1', precision: 'approximate', zipcode: '10115', services: ['FOODSALE'] },
    { phone: '2', email: 'a@example.com', street: 'Weg', lat: 52.5, erpNumber: 'E1', services: ['VOUCHERSALE'] },
  ]);
  const insert = (table, row) =>
    db
      .insertInto(table)
      .values({ brandId: brand.id, ...row })
      .returning('id')
      .executeTakeFirst();
  const { id: productId } = await insert('products', { name: 'P', searchText: 'p' });
  const { id: campaignId } = await insert('campaigns', { name: 'C', startsOn: '2020-01-01' });
  await db.insertInto('campaignProducts').values({ campaignId, productId }).execute();
  const leadId = await addLead(list, other);
  await list.transaction(async (tx) => {
    const devices = [keep, other].map((storeId, index) => ({ storeId, productId, quantity: 2 + index }));
    await markReady(tx, campaignId, (await registerDemoDevices(tx, devices)).slice(1));
    await replaceAssortments(tx, brand.id, [{ storeId: other, productIds: [productId], classIds: [] }]);
    const count = { brandId: brand.id, day: '2026-01-01', kind: 'VIEW', count: 4 };
    await addStoreEventCounts(
      tx,
      [keep, other].map((storeId) => ({ ...count, storeId })),
    );
  });

  await merge(list, keep, [other]);

  const rowsOf = (table) => db.selectFrom(table).selectAll().where('storeId', '=', keep).execute();
  expect(await list.stores()).toMatchObject([
    {
      ...{ id: keep, name: 'Kept', phone: '1', email: 'a@example.com', street: 'Weg', erpNumber: 'E1' },
      ...{ lat: 52.5, precision: 'exact', services: ['FOODSALE', 'VOUCHERSALE'] },
      facets: { productIds: [productId], demonstrations: [{ campaignId }] },
    },
  ]);
  expect(await rowsOf('leads')).toMatchObject([{ id: leadId }]);
  expect(await rowsOf('demoDevices')).toMatchObject([{ quantity: 3 }]);
  expect(await rowsOf('storeEventCounts')).toMatchObject([{ count: 8 }]);
  expect((await list.get(`/v1/consumer/trader/${other}`, { brand: brand.slug })).status).toBe(404);
});

describe.each([
  ['with IDs', ['id,name,street,zipcode,lat,lng,phone', '1,', '2,']],
  ['without IDs', ['name,street,zipcode,lat,lng,phone', '', '']],
])('the next import, %s', (_, [header, firstId, secondId]) => {
  const first = `${firstId}Solar Meier,,10115,52.53,13.38,030 111111`;
  const second = `${secondId}Meier GmbH,Hauptweg,10115,52.54,13.39,030 222222`;

  test('neither recreates, overwrites nor hides', async () => {
    const list = await newList();
    await list.import([header, first, second]);
    const [keep, other] = await ids(list);
    await merge(list, keep, [other]);
    const merged = await list.stores();

    expect(await list.import([header, second, first], { sync: true })).toEqual(report({ unchanged: 2 }));
    expect(await list.import([header, second], { sync: true })).toEqual(report({ unchanged: 1 }));
    const changed = await list.import([header, first, second.replace('222222', '333333')]);
    expect(changed.warnings).toEqual([{ row: 3, reason: expect.stringContaining('merged into "Solar Meier"') }]);
    expect(await list.stores()).toEqual(merged);
    expect(await list.import([header, first.replace('111111', '444444'), second])).toMatchObject({ updated: 1 });
  });

  test("leaves a dealer's own store as it is, but for cells that change", async () => {
    const list = await newList();
    await list.import([header, second]);
    const [imported] = await ids(list);
    const [own] = await add(list, [{ name: 'My shop', phone: '030 999999', source: 'PORTAL' }]);
    await merge(list, own, [imported]);

    expect(await list.import([header, second], { sync: true })).toEqual(report({ unchanged: 1 }));
    await list.import([header, second.replace('222222', '333333')]);
    expect(await list.stores()).toMatchObject([{ id: own, name: 'My shop', phone: '030 333333' }]);
  });

  test.each([true, false])('does not hide a store for a row that had left the list (kept: %s)', async (keepsGone) => {
    const list = await newList();
    await list.import([header, first, second]);
    await list.import([header, first], { sync: true, force: true });
    const [, gone] = await ids(list);
    const [own] = await add(list, [{ source: 'PORTAL' }]);
    await (keepsGone ? merge(list, gone, [own]) : merge(list, own, [gone]));

    expect(await list.import([header, first], { sync: true })).toEqual(report({ unchanged: 1 }));
    expect(await list.listedNames()).toHaveLength(2);
  });
});

test("another brand's share is refused, or carried over by staff of both", async () => {
  const list = await newList();
  const second = await list.transaction((tx) => createBrand(tx, unique('b'), 'Second'));
  const partnerId = await addPartner(list, {}, list.brand.id);
  await list.transaction((tx) => saveRelation(tx, partnerId, second.id, { tier: 'AD' }));
  const [keep, shared] = await add(list, [{}, { partnerId }]);
  const [foreign] = await addStores(list, [{}], second.id);

  await expect(merge(list, keep, [shared])).rejects.toMatchObject({ code: 'store_shared' });
  await expect(merge(list, shared, [keep])).rejects.toMatchObject({ code: 'store_shared' });
  await expect(merge(list, keep, [foreign])).rejects.toMatchObject({ status: 404 });

  await merge(list, keep, [shared], [list.brand.id, second.id]);
  expect((await list.get(`/v1/consumer/trader/${keep}`, { brand: second.slug })).status).toBe(200);
});
