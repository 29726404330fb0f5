import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveSetting } from '../../core/settings.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addStores, namesFound } from '../../testing/stores.ts';
import { addPartner, addUser, signedInAs } from '../../testing/users.ts';
import { certificationEnd, renewedEnd } from './certification.ts';
import { remindOfCertifications } from './jobs.ts';
import { partnerSettings } from './settings.ts';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
});
afterAll(() => app.close());

test.each([
  ['AD', '2025-01-01', '2025-12-30'],
  ['PP', '2025-12-30', '2025-12-30'],
  ['RTIC', '2025-12-31', '2026-12-30'],
  ['RTIP', '2025-06-15', '2025-12-30'],
  ['RCSP_GOLD', '2025-06-15', '2027-06-15'],
  ['2T', '2024-02-29', '2026-02-28'],
  [null, '2025-06-15', '2027-06-15'],
])('tier %s certified on %s ends on %s', (tier, day, end) => {
  expect(certificationEnd(tier, day)).toBe(end);
});

test.each([
  ['AD', '2025-12-30', '2025-11-20', '2026-12-30'],
  ['AD', '2025-12-30', '2026-02-01', '2026-12-30'],
  ['AD', '2026-12-30', '2025-11-20', '2026-12-30'],
  ['RCSP', '2025-12-30', '2025-11-20', '2027-11-20'],
  ['RCSP', '2030-01-01', '2025-11-20', '2030-01-01'],
])('tier %s, certified until %s and renewed on %s, ends on %s', (tier, certifiedUntil, day, end) => {
  expect(renewedEnd({ tier, certifiedOn: null, certifiedUntil }, day)).toBe(end);
});

test('expiry takes the stores off the map, and a confirmed request brings them back', async () => {
  app.setTime('2030-06-15T12:00:00Z');
  const partnerId = await addPartner(app, { relation: { tier: 'RCSP', certifiedUntil: '2030-06-15' } });
  await addStores(app, [{ partnerId, name: 'Sunny' }]);
  expect(await namesFound(app)).toEqual(['Sunny']);
  app.setTime('2030-06-16T12:00:00Z');
  expect(await namesFound(app)).toEqual([]);

  const admin = await signedInAs(app, 'SOLARADMIN', { partnerId, language: 'de' });
  const staff = await signedInAs(app, 'SOLARMANUFCT');
  const url = `/v1/partners/${partnerId}/brands/default/recertification`;
  expect((await staff.post(`${url}/confirm`, {})).body.code).toBe('not_requested');
  await admin.post(url);
  expect((await admin.post(url)).body.certificationStatus).toBe('EXPIRED');
  expect(await app.mailTo(staff.user.email)).toHaveLength(1);
  expect((await staff.get('/v1/partners', { recertificationRequested: true })).body.list).toMatchObject([
    { id: partnerId },
  ]);

  await staff.post(`${url}/decline`, { reason: 'Training first' });
  expect(await namesFound(app)).toEqual([]);
  await admin.post(url);
  expect((await staff.post(`${url}/confirm`, { certifiedOn: '2030-07-01' })).body.errors[0].code).toBe('future_date');
  expect((await staff.post(`${url}/confirm`, {})).body).toMatchObject({
    certifiedOn: '2030-06-16',
    certifiedUntil: '2032-06-16',
    certificationStatus: 'VALID',
    recertificationRequestedAt: null,
  });
  expect(await namesFound(app)).toEqual(['Sunny']);
  expect((await app.mailTo(admin.user.email)).map(({ text }) => text)).toEqual([
    expect.stringContaining('Training first'),
    expect.stringContaining('bis zum 16. Juni 2032'),
  ]);
});

test('a renewal without a gap remembers when the run began, however it is entered', async () => {
  app.setTime('2035-01-01T12:00:00Z');
  const relation = { partnerNumber: 'RUN', certifiedOn: '2024-01-01', certifiedUntil: '2026-01-01' };
  const partnerId = await addPartner(app, { relation });
  const staff = await signedInAs(app, 'SOLARMANUFCT');
  const url = `/v1/partners/${partnerId}/brands/default`;
  const stored = () =>
    app.platform.db.selectFrom('partnerBrands').selectAll().where('partnerId', '=', partnerId).executeTakeFirst();

  await staff.patch(url, { certifiedOn: '2026-01-02' });
  expect(await stored()).toMatchObject({ certifiedOn: '2026-01-02', certifiedSince: '2024-01-01' });
  await staff.post(`${url}/recertification`);
  await staff.post(`${url}/recertification/confirm`, { certifiedOn: '2027-12-01' });
  expect(await stored()).toMatchObject({ certifiedOn: '2027-12-01', certifiedSince: '2024-01-01' });
  await staff.post('/v1/partners/import', Buffer.from('Partner number,Certified on\nRUN,2029-11-01'));
  expect(await stored()).toMatchObject({ certifiedOn: '2029-11-01', certifiedSince: '2024-01-01' });
  await staff.patch(url, { certifiedOn: '2031-11-03' });
  expect(await stored()).toMatchObject({ certifiedOn: '2031-11-03', certifiedSince: null });
});

test('each reminder is mailed once, to administrators, however often or late the job runs', async () => {
  await app.transaction((tx) => saveSetting(tx, app.brand.id, partnerSettings.reminderDays, [7, 30, 20]));
  async function userOf(role, relation) {
    const partnerId = await addPartner(app, { relation: { certifiedUntil: '2040-03-31', ...relation } });
    return addUser(app, role, { partnerId });
  }
  const admin = await userOf('ADMIN');
  const others = [
    await userOf('USER'),
    await userOf('ADMIN', { active: false }),
    await userOf('ADMIN', { recertificationRequestedAt: new Date() }),
    await userOf('ADMIN', { certifiedUntil: '2039-01-01' }),
  ];

  const counts = [];
  for (const day of ['02-29', '03-01', '03-01', '03-02', '03-27', '03-31', '04-01', '04-02']) {
    app.setTime(`2040-${day}T06:17:00Z`);
    await remindOfCertifications.run(app.platform);
    counts.push((await app.mailTo(admin.email)).length);
  }
  expect(counts).toEqual([0, 1, 1, 1, 2, 2, 3, 3]);
  expect((await app.mailTo(admin.email)).map(({ subject }) => subject).slice(1)).toEqual([
    expect.stringMatching(/ends on March 31, 2040$/),
    expect.stringMatching(/has ended$/),
  ]);
  for (const { email } of others) expect(await app.mailTo(email)).toEqual([]);
});
