import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addLocator } from '../../testing/locators.ts';
import { addStores, namesFound } from '../../testing/stores.ts';
import { signedInAs } from '../../testing/users.ts';

const CATEGORIES = '/v1/vocabularies/categories/terms';

let app: Installation;
let admin: Awaited<ReturnType<typeof signedInAs>>;
beforeAll(async () => {
  app = await openInstallation();
  admin = await signedInAs(app, 'SYSADMIN');
});
afterAll(() => app.close());

test("the very next search shows a category's new names and parent", async () => {
  const created = await admin.post(CATEGORIES, { code: 'bikes', names: { en: 'Bikes' } });
  expect(created.body).toMatchObject({ code: 'BIKES', parentCode: null });
  await addStores(app, [{ name: 'Spoke', categories: ['BIKES'] }]);
  expect(await namesFound(app, { category: 'TRADER' })).toEqual([]);

  await admin.patch(`${CATEGORIES}/BIKES`, { ...created.body, parentCode: 'TRADER', names: { de: 'Fahrräder' } });
  expect(await namesFound(app, { category: 'TRADER', q: 'fahrrader' })).toEqual(['Spoke']);
  expect((await app.get('/v1/consumer/locator')).body.categories).toEqual([{ code: 'BIKES', name: 'Fahrräder' }]);
});

test.each([
  ['POST', CATEGORIES, { code: 'BAR', names: { en: 'Bar' } }, '/code', 'code_taken'],
  ['POST', CATEGORIES, { code: 'A,B', names: { en: 'A' } }, '/code', 'invalid_format'],
  ['POST', CATEGORIES, { code: 'NEW', names: {} }, '/names', 'required'],
  ['POST', CATEGORIES, { code: 'NEW', names: { en: 'New' }, parentCode: 'NEW' }, '/parentCode', 'invalid_value'],
  ['PATCH', `${CATEGORIES}/GASTRONOMY`, { parentCode: 'BAR' }, '/parentCode', 'own_ancestor'],
  ['PATCH', '/v1/vocabularies/tiers/terms/AD', { parentCode: 'BAR' }, '/parentCode', 'invalid_value'],
])('%s %s refuses %j', async (method, url, body, pointer, code) => {
  expect((await admin.send(method, url, body)).body.errors).toMatchObject([{ pointer, code }]);
});

test('the order of tiers is the ranking', async () => {
  await addStores(app, [
    { name: 'Gold', relation: { tier: 'RCSP_GOLD' } },
    { name: 'Silver', relation: { tier: 'RCSP_SILVER' } },
  ]);
  const ranking = () => namesFound(app, { sortOrder: 'BRAND_RANKING', tier: 'RCSP_GOLD,RCSP_SILVER' });
  const order = (codes) => admin.put('/v1/vocabularies/tiers/order', { codes });
  const codes = (await admin.get('/v1/vocabularies/tiers/terms')).body.list.map(({ code }) => code);

  expect((await order([codes[1], ...codes.slice(1)])).body.code).toBe('terms_changed');
  expect(await ranking()).toEqual(['Gold', 'Silver']);
  await order(codes.toReversed());
  expect(await ranking()).toEqual(['Silver', 'Gold']);
});

test('a term is deleted only if no store, partner, locator or category has it', async () => {
  await addStores(app, [{ services: ['FOODSALE'], visible: false, relation: { tier: 'PP' } }]);
  await addLocator(app, { categories: ['SPA'] });
  for (const [path, use] of [
    ['services/terms/FOODSALE', 'stores: 1'],
    ['tiers/terms/PP', 'partners: 1'],
    ['categories/terms/SPA', 'locators: 1'],
    ['categories/terms/GASTRONOMY', 'children: 4'],
  ]) {
    const { body } = await admin.delete(`/v1/vocabularies/${path}`);
    expect(body).toMatchObject({ code: 'term_in_use', detail: expect.stringContaining(`(${use})`) });
  }

  expect((await admin.delete(`${CATEGORIES}/SHOES`)).status).toBe(204);
  expect((await admin.delete(`${CATEGORIES}/SHOES`)).status).toBe(404);
  const logged = await app.db.selectFrom('changes').selectAll().where('action', '=', 'DELETED').execute();
  expect(logged).toMatchObject([{ entity: 'TERM', fields: ['SHOES'] }]);
});
