import { afterAll, beforeAll, expect, test } from 'vitest';
import { ALPHA_EAN, addProjectRows, solarBrand } from '../../testing/deliveries.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addPartner } from '../../testing/users.ts';
import { workbook } from '../../testing/workbook.ts';
import { createCampaign } from '../campaigns/campaigns.ts';
import { saveDeliveredPanels } from '../deliveries/write-deliveries.ts';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
});
afterAll(() => app.close());

async function brandWithShop() {
  const brand = await solarBrand(app);
  const shopId = await addPartner(
    app,
    { name: 'Müller Elektro', relation: { partnerNumber: '001042' } },
    brand.brandId,
  );
  const load = async (file, query) =>
    (await brand.staff.post('/v1/goods-deliveries/import', Buffer.from(file), query)).body;
  const flow = async (query, path = '/v1/flow-of-goods') =>
    (await brand.staff.get(path, { sortOrder: 'NAME_ASC', ...query })).body.list.map(
      ({ name, delivered, registered }) => [name, delivered, registered],
    );
  return { ...brand, shopId, load, flow };
}

test('a preview stores nothing, a repeat changes nothing, and a later quantity replaces the earlier', async () => {
  const { staff, shopId, twinId, load, flow } = await brandWithShop();
  const file =
    'Lieferungen\n\nKundennummer;Artikelnummer;Menge;Lieferdatum;Lieferschein\n1.042;t-370;1.200;04.05.2026;dn-1\n001042;T-370;5,00;4.5.26;DN-1\n１０４２;T-370;3-;05.05.2026;';
  const preview = await load(file, { dryRun: true });
  expect(preview).toMatchObject({ created: 2, rejected: [], warnings: [{ row: 5, code: 'added_up' }] });
  expect(await flow()).toEqual([]);
  expect(await load(file)).toEqual(preview);
  expect(await load(file)).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
  expect(await flow()).toEqual([['TwinPeak 370', 1202, 0]]);
  for (const format of ['csv', 'xlsx']) {
    expect(await load((await staff.get('/v1/goods-deliveries', { format })).bytes)).toMatchObject({
      unchanged: 2,
      rejected: [],
    });
  }

  const line = {
    partnerID: shopId,
    productID: twinId,
    quantity: 10,
    deliveredOn: '2026-05-04',
    deliveryNumber: 'DN-1',
  };
  const { body } = await staff.post('/v1/goods-deliveries', { deliveries: [line, { ...line, productID: 999_999 }] });
  expect(body).toMatchObject({ updated: 1, rejected: [{ row: 2, code: 'unknown_product' }] });
  const sheet = [
    ['Partner', 'EAN', 'Qty', 'Date'],
    ['MÜLLER ELEKTRO', Number(ALPHA_EAN), 4, 46_146],
  ];
  expect((await load(workbook([sheet]))).preview).toMatchObject([{ deliveredOn: '2026-05-04', quantity: 4 }]);
  expect(await flow()).toEqual([
    ['Alpha 405', 4, 0],
    ['TwinPeak 370', 7, 0],
  ]);
});

test('each bad row is named with its cause', async () => {
  const { brandId, load } = await brandWithShop();
  for (const name of ['Twin', 'twin']) await addPartner(app, { name }, brandId);
  await addPartner(app, { name: 'Of another brand' });
  const rows = {
    'Of another brand;4006381333931;1;2026-05-04': 'unknown_partner',
    'TWIN;4006381333931;1;2026-05-04': 'partner_ambiguous',
    'Twin;4.00638E+12;1;2026-05-04': 'digits_lost',
    'Twin;;1;2026-05-04': 'unknown_product',
    'Twin;4006381333931;1,5;2026-05-04': 'invalid_quantity',
    'Twin;4006381333931;;2026-05-04': 'invalid_quantity',
    'Twin;4006381333931;5.000;2026-05-04': 'quantity_ambiguous',
    'Twin;4006381333931;1;03/04/2026': 'date_order_unclear',
    'Twin;4006381333931;1;soon': 'not_a_date',
  };
  const { created, rejected } = await load(['Partner;EAN;Quantity;Date', ...Object.keys(rows)].join('\n'));
  expect([created, rejected.map(({ code }) => code)]).toEqual([0, Object.values(rows)]);
  expect((await load('Partner,EAN,Date\nTwin,1,2026-05-04')).detail).toMatch(/needs a column "Quantity"/);
});

test('deliveries, panels, projects and sales add up by product, partner and month', async () => {
  const { brandId, alphaId, twinId, staff, shopId, distributor, installer, load, flow } = await brandWithShop();
  await load('ERP number,SKU,Quantity,Date\n1042,T-370,10,2026-04-30');
  const [wholesaler, fitter] = [await distributor('Wholesale'), await installer('Fitter')];
  const now = new Date();
  const panels = ['A1', 'A2', 'A3', 'A4'].map((serial) => ({
    serial,
    productId: alphaId,
    distributorId: wholesaler.id,
    deliveredOn: '2026-04-02',
  }));
  await app.transaction((tx) => saveDeliveredPanels(tx, brandId, panels, now));
  const project = { brandId, installerId: fitter.partnerId, productId: alphaId, installationDate: '2026-05-01' };
  await addProjectRows(app, { ...project, serials: ['A1', 'A2'], distributorId: wholesaler.id });
  await addProjectRows(app, { ...project, serials: ['B1'] });
  await addProjectRows(app, { ...project, serials: ['A3'], status: 'CONCEPT' });

  const campaignId = await app.transaction((tx) =>
    createCampaign(tx, { brandId, name: 'Spring', startsOn: '2026-01-01', productIds: [twinId] }),
  );
  const sale = {
    brandId,
    campaignId,
    partnerId: shopId,
    userId: staff.user.id,
    source: 'PORTAL',
    purchaseDate: '2026-05-31',
  };
  const rest = {
    reward: 'GIFT',
    beneficiary: 'CONSUMER',
    currency: 'EUR',
    createdAt: now,
    updatedAt: now,
    submittedAt: now,
  };
  for (const [status, quantity, serial] of [
    ['VALID', 3, null],
    ['VALID', 1, 'S1'],
    ['TRANSACTION_FINISHED', 1, 's1'],
    ['REJECTED', 5, null],
  ]) {
    const { id: saleId } = await app.db
      .insertInto('sales')
      .values({ ...sale, ...rest, status })
      .returning('id')
      .executeTakeFirst();
    await app.db
      .insertInto('saleItems')
      .values({ saleId, productId: twinId, quantity, serial, amountMinor: 0 })
      .execute();
  }

  const byProduct = [
    ['Alpha 405', 4, 3],
    ['TwinPeak 370', 10, 4],
  ];
  const byPartner = [
    ['Fitter', 0, 1],
    ['Müller Elektro', 10, 4],
    ['Wholesale', 4, 2],
  ];
  expect([await flow(), await flow({}, '/v1/manu/flow-of-goods/products')]).toEqual([byProduct, byProduct]);
  expect([await flow({ groupBy: 'PARTNER' }), await flow({}, '/v1/manu/flow-of-goods')]).toEqual([
    byPartner,
    byPartner,
  ]);
  expect(await flow({ groupBy: 'MONTH' })).toEqual([
    ['2026-04', 14, 0],
    ['2026-05', 0, 7],
  ]);
  expect(await flow({ groupBy: 'TOTAL', from: '2026-04-30', to: '2026-05-01' })).toEqual([[null, 10, 3]]);
  const { body } = await staff.get('/v1/flow-of-goods', { partnerID: shopId, format: 'csv' });
  expect(body).toContain(`${twinId},TwinPeak 370,10,4,6,0.4`);
  expect((await staff.delete(`/v1/products/${twinId}`)).status).toBe(409);

  const { body: ofProducts } = await staff.post('/v1/manu/product/products-campaigns', {
    productIDs: [alphaId, twinId],
  });
  expect(ofProducts.list).toMatchObject([{ campaigns: [] }, { productID: twinId, campaigns: [{ name: 'Spring' }] }]);
});

test("the manufacturer's routes give the classes as a tree, and search products", async () => {
  const { staff } = await brandWithShop();
  const { body: top } = await staff.post('/v1/classes-of-goods', { names: { en: 'Kitchen', de: 'Küche' } });
  await staff.post('/v1/classes-of-goods', { names: { en: 'Kettles' }, parentID: top.id });
  const { body } = await staff.get('/v1/manu/product/classofgoods-hierarchy', { language: 'de' });
  expect(body.list).toMatchObject([{ name: 'Küche', children: [{ name: 'Kettles', children: [] }] }]);
  expect((await staff.post('/v1/manu/product/search', { limit: 1, offset: 1 })).body).toMatchObject({
    total: 2,
    list: [{ name: 'TwinPeak 370' }],
  });
});
