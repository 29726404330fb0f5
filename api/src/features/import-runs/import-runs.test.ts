import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { DAY_MS, later } from '../../platform/clock.ts';
import { HEADER, importerOf, rows } from '../../testing/store-imports.ts';
import { storeLists } from '../../testing/store-lists.ts';
import { forgetOldImports } from './forget-imports.ts';
import { runImport } from './run-import.ts';
import { loadContent } from './store-files.ts';

const newList = storeLists();

async function setUp() {
  const list = await newList();
  return { list, staff: await importerOf(list) };
}

const loggedImports = ({ db, brand }) =>
  db.selectFrom('changes').selectAll().where('brandId', '=', brand.id).where('entity', '=', 'IMPORT').execute();

const jobFor = ({ brand }, { id }) => ({ importID: id, brandID: brand.id, dryRun: false });

test('an upload shows its columns with samples, also if none is recognised, and can then be mapped', async () => {
  const { list, staff } = await setUp();
  const content = ['Our list', 'Who;Where;Note;Note', 'A;Berlin;x;+49 30 23125001', 'B;Berlin;;'];
  expect(await staff.upload(content)).toMatchObject({
    rows: 2,
    columns: [
      { key: 'Who', samples: ['A', 'B'], field: null },
      { key: 'Where', samples: ['Berlin'], field: null },
      { key: 'Note' },
      { key: 'D', header: 'Note' },
    ],
  });
  expect(await staff.import(content)).toMatchObject({ status: 'FAILED', failure: { code: 'columns_unclear' } });

  const run = await staff.import(content, { mapping: { name: 'Who', city: 'Where', phone: 'D' } });
  expect(run).toMatchObject({ status: 'DONE', result: { created: 2 }, user: { id: staff.user.id } });
  expect(await list.stores()).toMatchObject([{ name: 'A', phone: '+49 30 23125001' }, { name: 'B' }]);
  expect(await loggedImports(list)).toMatchObject([{ action: 'IMPORTED', entityId: run.id, userId: staff.user.id }]);
});

test('a file that cannot be read is refused, and one of several megabytes is kept whole', async () => {
  const { list, staff } = await setUp();
  const latin1 = await staff.post('/v1/store-files', Buffer.from('name\nMüller', 'latin1'));
  expect(latin1.body).toMatchObject({ status: 422, code: 'unreadable_file' });

  const large = `name\n${randomBytes(1_500_000)
    .toString('base64')
    .replace(/.{1000}/g, '$&\n')}`;
  expect(String(await loadContent(list.db, (await staff.upload(large)).id)) === large).toBe(true);
});

test('a preview has counts, remarks in any language and pins, and changes nothing', async () => {
  const { list, staff } = await setUp();
  await list.import([HEADER, ...rows(3)]);
  const before = await list.stores();
  const file = [
    `${HEADER},Tel`,
    rows(1),
    '1,Renamed,Weg 1,Berlin',
    `n,x${'😀'.repeat(50)},,Bonn,x${'😀'.repeat(50)}`,
    'x,,,Bonn',
  ];
  const { id, result } = await staff.import(file, { dryRun: true, sync: true });
  expect(result).toEqual({
    created: 1,
    updated: 1,
    unchanged: 1,
    removed: 1,
    rejected: 1,
    warnings: 1,
    needsForce: true,
  });

  expect((await staff.get(`/v1/store-imports/${id}/remarks`, { language: 'de' })).body.list).toEqual([
    { row: 4, kind: 'WARNING', code: 'not_a_phone', reason: expect.stringMatching(/^Tel "x😀.* Telefonnummer\. Der/) },
    { row: 5, kind: 'REJECTED', code: 'name_missing', reason: 'Der Name fehlt.' },
    { row: null, kind: 'REMOVED', code: 'store_missing', reason: expect.stringContaining('Store 2 (Weg 2, Berlin') },
  ]);
  const pins = (await staff.get(`/v1/store-imports/${id}/pins`)).body.list;
  expect(pins.map(({ outcome, lat }) => `${outcome} ${Math.floor(lat)}`).sort()).toEqual([
    'CREATED 50',
    'REMOVED 52',
    'UNCHANGED 52',
    'UPDATED 52',
  ]);
  expect(await list.stores()).toEqual(before);
  expect((await staff.get('/v1/store-imports')).body.list).toMatchObject([{ source: 'COMMAND', status: 'DONE' }]);
  expect(await loggedImports(list)).toMatchObject([{ action: 'IMPORTED', userId: null }]);
});

test('a preview that is still waiting gives way to the next of its file', async () => {
  const { staff } = await setUp();
  const first = await staff.start([HEADER, ...rows(1)], { dryRun: true });
  const second = await staff.post('/v1/store-imports', { fileID: first.fileID, country: 'DE', dryRun: true });
  expect(await staff.finished(first)).toMatchObject({ failure: { code: 'replaced' }, result: null });
  expect((await staff.get(`/v1/store-imports/${second.body.id}`)).body.status).toBe('DONE');
});

test('hiding more than 10% takes `force`', async () => {
  const { list, staff } = await setUp();
  await list.import([HEADER, ...rows(10)]);
  expect((await staff.import([HEADER, ...rows(8)], { sync: true })).failure.code).toBe('too_many_to_hide');
  expect(await list.listedNames()).toHaveLength(10);
  expect((await staff.import([HEADER, ...rows(8)], { sync: true, force: true })).result.removed).toBe(2);
  expect(await list.listedNames()).toHaveLength(8);
});

test('the bad rows come back with their own cells, to be mended and imported', async () => {
  const { list, staff } = await setUp();
  const file = ['id;name;city;phone', '1;Good;Bonn;', '002;=Sum;Xqzzy;', '3;Warned;Bonn;12', '4;Split;Name;Bonn;;more'];
  const { id } = await staff.import(file);
  const download = (query) => staff.get(`/v1/store-imports/${id}/bad-rows`, query);

  const { body: csv } = await download();
  expect(csv.trim().split('\r\n')).toEqual([
    'id,name,city,phone,Row,Problem',
    expect.stringMatching(/^002,'=Sum,Xqzzy,,3,".*was not found/),
    expect.stringMatching(/^4,Split,Name,Bonn,5,The row has more cells.*,,more$/),
  ]);
  expect((await download({ warnings: true, language: 'fr' })).body).toMatch(/Ligne.*3,Warned,Bonn,12,4,.*téléphone/s);
  expect((await staff.upload((await download({ format: 'xlsx' })).bytes)).rows).toBe(2);

  expect((await staff.import(csv.replace('Xqzzy', 'Bonn'))).result).toMatchObject({ created: 1, rejected: 1 });
  expect((await list.stores()).at(-1)).toMatchObject({ erpNumber: '002', name: '=Sum' });
});

test('a run that broke off is finished by the next attempt, and keeps its report', async () => {
  const { list, staff } = await setUp();
  const run = await staff.start([HEADER, ...rows(300)]);
  let transactions = 0;
  const failing = Object.create(null, {
    transaction: { value: () => (++transactions > 2 ? expect.unreachable('Power cut') : list.db.transaction()) },
  });
  const db = new Proxy(list.db, { get: (real, name) => failing[name] ?? real[name].bind(real) });
  await expect(runImport.run({ ...list.platform, db }, jobFor(list, run))).rejects.toThrow('Power cut');
  expect(await list.stores()).toHaveLength(250);
  expect((await staff.get(`/v1/store-imports/${run.id}`)).body).toMatchObject({ status: 'RUNNING' });

  expect(await staff.finished(run)).toMatchObject({ status: 'DONE', result: { created: 300, unchanged: 0 } });
  await runImport.run(list.platform, jobFor(list, run));
  expect(await list.stores()).toHaveLength(300);
  expect(await loggedImports(list)).toHaveLength(1);
});

test('a run is given up after three attempts', async () => {
  const { list, staff } = await setUp();
  const run = await staff.start([HEADER, ...rows(1)]);
  await list.db.updateTable('storeImports').set({ attempts: 3 }).where('id', '=', run.id).execute();
  expect(await staff.finished(run)).toMatchObject({ status: 'FAILED', failure: { code: 'interrupted' } });
});

test('the template imports, and the export imports back unchanged', async () => {
  const { staff } = await setUp();
  const template = await staff.get('/v1/store-files/template', { format: 'xlsx' });
  expect((await staff.import(template.bytes)).result).toMatchObject({ created: 1, warnings: 0 });
  const exported = await staff.get('/v1/store-files/export');
  expect((await staff.import(exported.bytes, { sync: true })).result).toMatchObject({ unchanged: 1, warnings: 0 });
});

test('files and previews are deleted after 7 days, and reports after 90', async () => {
  const { list, staff } = await setUp();
  const preview = await staff.start([HEADER, ',,,Bonn'], { dryRun: true });
  const run = await staff.import([HEADER, ',,,Bonn']);
  const paths = [`store-files/${run.fileID}`, `store-imports/${preview.id}`, `store-imports/${run.id}/bad-rows`];
  async function statusesAfter(days) {
    await forgetOldImports.run({ ...list.platform, clock: () => later(new Date(), days * DAY_MS) });
    return Promise.all(paths.map(async (path) => (await staff.get(`/v1/${path}`)).status));
  }
  expect(await statusesAfter(6.9)).toEqual([200, 200, 200]);
  expect(await statusesAfter(7)).toEqual([404, 404, 200]);
  expect(await statusesAfter(90)).toEqual([404, 404, 404]);
});
