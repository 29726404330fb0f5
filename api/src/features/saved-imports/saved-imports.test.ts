import { afterAll, beforeAll, expect, test } from 'vitest';
import { DAY_MS, later } from '../../platform/clock.ts';
import { startFileServer } from '../../testing/file-server.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { HEADER, importerOf, rows } from '../../testing/store-imports.ts';
import { storeListOf } from '../../testing/store-lists.ts';
import { unique } from '../../testing/users.ts';
import { runImport } from '../import-runs/run-import.ts';
import { runDueImports } from './run-due-imports.ts';
import { nextRun } from './schedule.ts';

let installation: Installation;
beforeAll(async () => {
  installation = await openInstallation({ ALLOW_PRIVATE_URLS: 'on' });
});
afterAll(() => installation.close());

async function setUp(content, fields = {}) {
  const list = await storeListOf(installation);
  const staff = await importerOf(list);
  const sheet = await startFileServer({ '/list': content });
  const reader = `${unique('reader')}@example.com`;
  const { body: saved } = await staff.post('/v1/saved-imports', {
    ...{ name: 'Sheet', url: `${sheet.url}/list`, country: 'DE', recipients: [reader] },
    ...{ frequency: 'DAILY', hour: 5, enabled: false, ...fields },
  });
  const path = `/v1/saved-imports/${saved.id}`;
  const runNow = async () => staff.finished((await staff.post(`${path}/runs`)).body);
  return { list, staff, sheet, saved, path, runNow, mails: () => list.mailTo(reader) };
}

const tick = (now) => runDueImports.run({ ...installation.platform, clock: () => now });

test.each([
  [{ hour: 5 }, '2026-05-04T02:59:00Z', '2026-05-04T03:00:00Z'],
  [{ hour: 5 }, '2026-05-04T03:00:00Z', '2026-05-05T03:00:00Z'],
  [{ hour: 2 }, '2026-03-28T12:00:00Z', '2026-03-29T01:00:00Z'],
  [{ hour: 2 }, '2026-10-25T00:00:05Z', '2026-10-26T01:00:00Z'],
  [{ hour: 0, frequency: 'WEEKLY', dayOfWeek: 0 }, '2026-05-02T22:00:00Z', '2026-05-09T22:00:00Z'],
])('%j in Berlin is next due after %s at %s', (schedule, now, next) => {
  expect(nextRun({ frequency: 'DAILY', timeZone: 'Europe/Berlin', ...schedule }, new Date(now))).toEqual(
    new Date(next),
  );
});

test('a due import runs and mails once, however often and late its jobs come', async () => {
  const content = ['Who,Where', 'A,Berlin', ',Bonn'].join('\n');
  const fields = { enabled: true, language: 'de', mapping: { name: 'Who', city: 'Where' } };
  const { list, staff, sheet, saved, path, mails } = await setUp(content, fields);
  const runs = async () => (await staff.get('/v1/store-imports', { savedImportID: saved.id })).body.list;
  const due = new Date(saved.nextRunAt);
  await tick(later(due, -1));
  expect(await runs()).toEqual([]);

  await Promise.all([tick(later(due, 3 * DAY_MS)), tick(later(due, 3 * DAY_MS))]);
  await tick(later(due, 4 * DAY_MS));
  expect((await staff.post(`${path}/runs`)).body.code).toBe('import_running');
  await list.runJobs();
  const [run, ...others] = await runs();
  await runImport.run(list.platform, { importID: run.id, brandID: list.brand.id, dryRun: false });
  await tick(later(due, 4 * DAY_MS));

  expect([run, ...others]).toMatchObject([{ status: 'DONE', user: null, result: { created: 1, rejected: 1 } }]);
  expect(sheet.requests).toHaveLength(1);
  expect(await mails()).toMatchObject([{ subject: 'Import mit abgelehnten Zeilen abgeschlossen: Sheet' }]);
  expect((await mails())[0].text).toMatch(
    new RegExp(`Neu: 1.*Zeile 3: Der Name fehlt.*/portal/imports/${run.id}`, 's'),
  );
  expect((await staff.get(path)).body).toMatchObject({
    nextRunAt: later(due, 5 * DAY_MS).toISOString(),
    lastRun: { id: run.id, status: 'DONE' },
  });

  await staff.patch(path, { enabled: false });
  await tick(later(due, 9 * DAY_MS));
  expect(await runs()).toHaveLength(1);
});

test('a sync is never forced, and its file is kept for a person to confirm', async () => {
  const { list, staff, runNow, mails } = await setUp([HEADER, ...rows(5)].join('\n'), { sync: true });
  await list.import([HEADER, ...rows(10)]);
  const { failure, fileID } = await runNow();
  expect(failure.code).toBe('too_many_to_hide');
  expect((await mails())[0].text).toMatch(/nothing was changed.*5 of 10/s);
  expect(await list.listedNames()).toHaveLength(10);

  const forced = await staff.post('/v1/store-imports', { fileID, country: 'DE', sync: true, force: true });
  expect((await staff.finished(forced.body)).result.removed).toBe(5);
});

test.each([
  ['not_a_list', '\ufeff<!DOCTYPE html><title>Sign in</title>', /Google Sheet must be published/],
  ['url_unreachable', undefined, /could not be fetched.*404/s],
  ['unreadable_file', '', /file is empty/],
  ['unknown_column', 'Renamed,city\nA,Bonn', /no column "Who"/],
])('the failure %s is mailed with its cause', async (code, content, cause) => {
  const { runNow, mails } = await setUp(content, { mapping: { name: 'Who' } });
  expect((await runNow()).failure.code).toBe(code);
  expect(await mails()).toMatchObject([{ subject: 'Import failed: Sheet', text: expect.stringMatching(cause) }]);
});

test('a list can be fetched to look at its columns', async () => {
  const { staff, saved } = await setUp('name,city\nA,Bonn');
  const { body } = await staff.post('/v1/store-files/fetch', { url: saved.url });
  expect(body).toMatchObject({ url: saved.url, rows: 1, columns: [{ field: 'name' }, { field: 'city' }] });
});

test('changes are checked and logged, and deleting it leaves its runs', async () => {
  const { list, staff, saved, path, runNow } = await setUp('name,city\nA,Bonn');
  const faulty = await staff.patch(path, {
    hour: 24,
    timeZone: 'Mars/Base',
    recipients: ['x@localhost'],
    mapping: { nope: 'A' },
  });
  expect(faulty.body.errors.map(({ pointer }) => pointer.split('/')[1])).toEqual([
    'mapping',
    'hour',
    'timeZone',
    'recipients',
  ]);
  expect((await staff.patch(path, { url: 'stores.csv' })).body.code).toBe('invalid_url');
  expect((await staff.patch(path, { ...saved, name: 'Renamed' })).body).toEqual({ ...saved, name: 'Renamed' });

  await runNow();
  await staff.delete(path);
  expect((await staff.get('/v1/store-imports')).body.list).toMatchObject([{ name: 'Renamed', savedImportID: null }]);
  const log = list.db.selectFrom('changes').selectAll().where('userId', '=', staff.user.id).orderBy('id');
  expect((await log.execute()).map(({ action, fields }) => [action, ...fields].join(' '))).toEqual([
    'CREATED',
    'UPDATED name',
    'IMPORTED',
    'DELETED',
  ]);
});
