import { afterAll, beforeAll, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addStores, namesFound } from '../../testing/stores.ts';
import { signedInAs, unique } from '../../testing/users.ts';
import { refreshListings } from '../listings/refresh-listings.ts';
import { replaceAssortments } from '../stores/write-stores.ts';

const CLASSES = '/v1/classes-of-goods';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
beforeAll(async () => {
  app = await openInstallation();
  await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
  staff = await signedInAs(app, 'SYSADMIN');
});
afterAll(() => app.close());

const addProduct = async (fields) => (await staff.post('/v1/products', { name: unique('Product'), ...fields })).body;
const addClass = async (parentID = null, names = { en: unique('Class') }, brand = 'default') =>
  (await staff.post(CLASSES, { names, parentID }, { brand })).body.id;

async function addSeller(name, goods) {
  const [storeId] = await addStores(app, [{ name }]);
  await app.transaction(async (tx) => {
    await replaceAssortments(tx, app.brand.id, [{ storeId, productIds: [], classIds: [], ...goods }]);
    await refreshListings(tx, [storeId], new Date());
  });
}

test('a product is created, found and changed, and what was read can be sent back', async () => {
  const panels = await addClass(null, { en: 'Panels', de: 'Module' });
  const classOfGoodsID = await addClass(panels, { en: 'Black' });
  const product = await addProduct({
    name: 'Glüh 405',
    family: 'Alpha',
    watts: 405,
    ean: '4 006381 333931',
    classOfGoodsID,
  });
  expect(product).toMatchObject({ ean: '4006381333931', classPath: 'Panels > Black', archived: false });

  for (const query of [
    { q: 'glueh' },
    { q: '4006381' },
    { q: 'alpha 405' },
    { family: 'Alpha' },
    { classOfGoodsID: panels },
  ]) {
    const { body } = await staff.get('/v1/products', { ...query, language: 'de' });
    expect(body.list).toMatchObject([{ id: product.id, classPath: 'Module > Black' }]);
  }
  expect((await staff.get('/v1/product-families')).body.list).toEqual([{ name: 'Alpha', productCount: 1 }]);

  await staff.patch(`/v1/products/${product.id}`, { ...product, name: 'Funke 405', watts: null });
  expect((await app.post('/v2/consumer/product', { q: 'funke' })).body.list).toMatchObject([{ id: product.id }]);
  const changes = app.db.selectFrom('changes').select('fields').where('entity', '=', 'PRODUCT');
  expect(await changes.where('action', '=', 'UPDATED').execute()).toEqual([{ fields: ['name', 'watts'] }]);
});

test('numbers are checked, and each names one product of a brand', async () => {
  const faultsOf = async (fields) => (await addProduct(fields)).errors.map(({ pointer, code }) => `${pointer} ${code}`);
  await addProduct({ ean: '036000291452', articleNumber: 'ab-1' });

  expect(await faultsOf({ ean: '4006381333932', watts: 0.5 })).toEqual(['/watts invalid_type', '/ean invalid_ean']);
  expect(await faultsOf({ ean: '0036000291452' })).toEqual(['/ean ean_in_use']);
  expect(await faultsOf({ articleNumber: 'AB-1' })).toEqual(['/articleNumber article_number_in_use']);
  expect(await faultsOf({ image: 'javascript:alert(1)' })).toEqual([expect.stringContaining('/image')]);
  const classOfGoodsID = await addClass(null, { en: 'Theirs' }, 'other');
  expect(await faultsOf({ classOfGoodsID })).toEqual(['/classOfGoodsID unknown_class']);
  const elsewhere = await staff.post('/v1/products', { name: 'Twin', articleNumber: 'ab-1' }, { brand: 'other' });
  expect(elsewhere.status).toBe(201);
});

test('a product in use is archived, not deleted: it leaves the pickers, and a shop page still finds its dealers', async () => {
  const { id } = await addProduct({ name: 'Old radio', articleNumber: 'R-0' });
  await addSeller('Has old stock', { productIds: [id] });
  expect((await staff.delete(`/v1/products/${id}`)).body).toMatchObject({ status: 409, code: 'product_in_use' });

  await staff.patch(`/v1/products/${id}`, { archived: true });
  expect((await staff.get('/v1/products', { q: 'radio' })).body.total).toBe(0);
  expect((await staff.get('/v1/products', { archived: true })).body.list).toMatchObject([{ id }]);
  expect((await app.post('/v2/consumer/product', { q: 'radio' })).body.total).toBe(0);
  expect(await namesFound(app, { product: 'R-0' })).toEqual(['Has old stock']);

  const unused = `/v1/products/${(await addProduct({})).id}`;
  expect([(await staff.delete(unused)).status, (await staff.get(unused)).status]).toEqual([204, 404]);
});

test('a class moves with all that is below it, but not into itself nor beyond five levels', async () => {
  const chain = [];
  for (let level = 0; level < 5; level++) chain.push(await addClass(chain.at(-1)));
  const branch = await addClass();
  const leaf = await addClass(branch);
  const product = await addProduct({ classOfGoodsID: leaf });
  await addSeller('Sells the chain', { classIds: [chain[0]] });
  const move = async (id, parentID) => (await staff.patch(`${CLASSES}/${id}`, { parentID })).body;

  expect((await staff.post(CLASSES, { names: { en: 'Sixth' }, parentID: chain[4] })).body.code).toBe('class_too_deep');
  expect((await move(branch, chain[3])).code).toBe('class_too_deep');
  expect([(await move(branch, branch)).code, (await move(branch, leaf)).code]).toEqual(['class_cycle', 'class_cycle']);
  expect(await namesFound(app, { productID: product.id })).toEqual([]);

  expect(await move(branch, chain[2])).toMatchObject({ level: 4, productCount: 1 });
  expect(await namesFound(app, { productID: product.id })).toEqual(['Sells the chain']);
  expect((await move(branch, null)).level).toBe(1);
});

test('two classes moved into each other at once make no cycle', async () => {
  const [a, b] = [await addClass(), await addClass()];
  const moves = [staff.patch(`${CLASSES}/${a}`, { parentID: b }), staff.patch(`${CLASSES}/${b}`, { parentID: a })];
  expect((await Promise.all(moves)).map(({ status }) => status).sort()).toEqual([200, 422]);
});

test('a class needs a name of its own, and is deleted only when nothing needs it', async () => {
  const parent = await addClass();
  const child = await addClass(parent, { en: 'Kettles', de: 'Kocher' });
  const twin = await staff.post(CLASSES, { names: { de: 'kocher' }, parentID: parent });
  expect(twin.body.errors).toMatchObject([{ pointer: '/names/de', code: 'class_name_in_use' }]);
  expect((await staff.post(CLASSES, { names: {} })).status).toBe(400);

  const { id } = await addProduct({ classOfGoodsID: child });
  const outcomeOf = async (classId) => (await staff.delete(`${CLASSES}/${classId}`)).body.code ?? 'deleted';
  expect([await outcomeOf(parent), await outcomeOf(child)]).toEqual(['class_not_empty', 'class_not_empty']);
  await staff.patch(`/v1/products/${id}`, { classOfGoodsID: null });
  await addSeller('Sells the parent', { classIds: [parent] });
  expect([await outcomeOf(child), await outcomeOf(parent)]).toEqual(['deleted', 'class_in_use']);
});
