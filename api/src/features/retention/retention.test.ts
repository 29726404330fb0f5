import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { logChanges } from '../../core/change-log.ts';
import { DAY_MS, later, utcDate } from '../../platform/clock.ts';
import { addMail } from '../../testing/failures.ts';
import { type Installation, installationForTest, openInstallation } from '../../testing/installation.ts';
import { addLead } from '../../testing/leads.ts';
import { startMailServer } from '../../testing/mail-server.ts';
import { newInstaller } from '../../testing/projects.ts';
import { addStores } from '../../testing/stores.ts';
import { signedInAs } from '../../testing/users.ts';
import { writeCertificateMails } from '../certificates/mailings.ts';
import { addSearchCounts, addStoreEventCounts } from '../statistics/write-counts.ts';
import { retentionJobs } from './jobs.ts';

const NOW = new Date('2031-03-10T02:00:00Z');
const daysAgo = (days) => later(NOW, -days * DAY_MS);

let app: Installation;
let other: { id: number };
let storeId: number;
beforeAll(async () => {
  app = await openInstallation();
  app.setTime(NOW);
  other = await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
  [storeId] = await addStores(app, [{}]);
});
afterAll(() => app.close());

const run = (name, platform = app.platform) => retentionJobs.find((job) => job.name === name).run(platform);
const column = async (table, name) =>
  (await app.db.selectFrom(table).select(name).orderBy(name).execute()).map((row) => row[name]);

test('a lead loses its visitor two years after its last change, or when its brand says, and stays in the figures', async () => {
  const admin = await signedInAs(app, 'RMANUFCT');
  const add = (lastname, days, fields) =>
    addLead(app, storeId, { lastname, createdAt: daysAgo(900), updatedAt: daysAgo(days), ...fields });
  const old = await add('Old', 731);
  for (let count = 0; count < 100; count++) await add('Old', 800);
  await add('Recent', 729);
  await add('Other', 729, { brandId: other.id });
  await addMail(app, { about: `lead:${old}` });
  await admin.post(`/v1/leads/${old}/notes`, { text: 'Called Mr Old' });
  await app.db
    .updateTable('leads')
    .set({ updatedAt: daysAgo(731) })
    .where('id', '=', old)
    .execute();
  const named = async () => (await column('leads', 'lastname')).filter((name) => name !== '***');

  await admin.patch('/v1/settings', { 'retention.leadDays': null });
  await run('forget-old-leads');
  expect(await named()).toHaveLength(103);
  expect(await column('leadMessages', 'text')).toEqual(['Called Mr Old']);

  await admin.delete('/v1/settings/retention.leadDays');
  await run('forget-old-leads');
  expect(await named()).toEqual(['Other', 'Recent']);
  expect(await column('leadMessages', 'text')).toEqual([]);
  expect(await column('mails', 'about')).not.toContain(`lead:${old}`);

  expect((await admin.patch('/v1/settings', { 'retention.leadDays': 3 })).status).toBe(400);
  await admin.patch('/v1/settings', { 'retention.leadDays': 365 });
  await run('forget-old-leads');
  expect(await named()).toEqual(['Other']);
  expect((await admin.get('/v1/leads')).body.total).toBe(102);
});

test('counts of searches and clicks are kept for as long as their brand says', async () => {
  await app.run('settings set', { brand: 'other', key: 'retention.countDays', value: '90' });
  const counts = [
    [app.brand.id, 1096],
    [app.brand.id, 1095],
    [other.id, 91],
    [other.id, 90],
  ].map(([brandId, days]) => ({ brandId, day: utcDate(daysAgo(days)), count: days }));
  await addSearchCounts(
    app.db,
    counts.map((count) => ({ ...count, lat: null, lng: null, filters: {}, results: 0 })),
  );
  await addStoreEventCounts(
    app.db,
    counts.map((count) => ({ ...count, storeId, kind: 'CALL' })),
  );

  await run('forget-old-counts');
  expect(await column('searchCounts', 'count')).toEqual([90, 1095]);
  expect(await column('storeEventCounts', 'count')).toEqual([90, 1095]);
});

test("the change log is kept for two years, but for projects' histories and erasures", async () => {
  await sql`insert into changes (entity, action, created_at)
    select 'STORE', 'CREATED', ${daysAgo(731)}::timestamptz from generate_series(1, 4500)`.execute(app.db);
  const log = (entity, action, days) =>
    app.transaction((tx) => logChanges(tx, null, [{ entity, action }], daysAgo(days)));
  await log('PARTNER', 'CREATED', 729);
  await log('PROJECT', 'REGISTERED', 5000);
  await log('CONSUMER', 'ERASED', 5000);

  await run('forget-old-changes');
  const older = app.db.selectFrom('changes').select('entity').where('createdAt', '<', NOW).orderBy('id');
  expect((await older.execute()).map(({ entity }) => entity)).toEqual(['PARTNER', 'PROJECT', 'CONSUMER']);
});

test('sent and refused mail is kept for 30 days, and waiting mail until it is sent', async () => {
  const add = (about, fields) => addMail(app, { about, createdAt: daysAgo(400), ...fields });
  await add('x:sent long ago', { sentAt: daysAgo(31) });
  await add('x:refused long ago', { refusedAt: daysAgo(31) });
  await add('x:sent lately', { sentAt: daysAgo(29) });
  await add('x:waiting', { triedAt: daysAgo(300), lastError: 'Away' });

  await run('forget-old-mail');
  expect((await column('mails', 'about')).filter((about) => about.startsWith('x:'))).toEqual([
    'x:sent lately',
    'x:waiting',
  ]);
});

test('a certificate still says that it was sent once its mail is gone, and is not sent again', async () => {
  const smtp = await startMailServer();
  const own = await installationForTest({ SMTP_URL: smtp.url });
  const installer = await newInstaller(own);
  const { id } = await installer.register();
  await own.runJobs();
  const mailings = async () =>
    (await installer.get(`/v1/solar/projects/${id}/certificate/versions`)).body.list[0].mailings;
  const [before, sent] = [await mailings(), smtp.received.length];
  expect(before).toContainEqual(expect.objectContaining({ recipient: 'CONSUMER', status: 'SENT' }));

  await run('forget-old-mail', { ...own.platform, clock: () => later(new Date(), 31 * DAY_MS) });
  await writeCertificateMails.run(own.platform, {});
  expect(await own.db.selectFrom('mails').select('id').execute()).toEqual([]);
  expect(await mailings()).toEqual(before);
  expect(smtp.received).toHaveLength(sent);
});
