import { expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { addFailedJob, addMail } from '../../testing/failures.ts';
import { installationForTest } from '../../testing/installation.ts';
import { startMailServer } from '../../testing/mail-server.ts';
import { signedInAs } from '../../testing/users.ts';
import { retentionJobs } from '../retention/jobs.ts';

const listed = async (client, path, query) => (await client.get(path, query)).body.list;

test('refused mail is listed without its text, and arrives when it is tried again', async () => {
  const smtp = await startMailServer();
  const app = await installationForTest({ SMTP_URL: smtp.url });
  const admin = await signedInAs(app, 'RMANUFCT');
  const unsent = () => listed(admin, '/v1/unsent-mails');
  smtp.refuseWith = 550;
  for (const email of ['a@example.com', 'b@example.com', 'c@example.com']) {
    await admin.post('/v1/users', { firstname: 'New', lastname: 'Colleague', email, roles: ['KAM'] });
  }
  expect((await unsent()).map(({ status }) => status)).toEqual(['WAITING', 'WAITING', 'WAITING']);
  await app.runJobs();

  const [c, b] = await unsent();
  expect(c).toMatchObject({
    to: 'c@example.com',
    brand: 'default',
    status: 'REFUSED',
    error: expect.stringContaining('550'),
  });
  expect(JSON.stringify(c)).not.toContain('/portal/');

  smtp.refuseWith = 0;
  await admin.delete(`/v1/unsent-mails/${b.id}`);
  await admin.post(`/v1/unsent-mails/${c.id}/retry`);
  await app.runJobs();
  expect(smtp.received.flatMap(({ recipients }) => recipients)).toEqual(['c@example.com']);
  expect((await admin.post(`/v1/unsent-mails/${c.id}/retry`)).status).toBe(404);

  expect((await admin.post('/v1/unsent-mails/retry')).body).toEqual({ retried: 1 });
  await app.runJobs();
  expect(smtp.received.flatMap(({ recipients }) => recipients)).toEqual(['c@example.com', 'a@example.com']);
  expect(await unsent()).toEqual([]);
  expect(await listed(admin, '/v1/changes', { entity: 'MAIL' })).toMatchObject([{ action: 'DELETED', entityID: b.id }]);
});

test("a brand's administrator neither sees nor retries the mail of other brands or of system administrators", async () => {
  const app = await installationForTest({ SMTP_URL: (await startMailServer()).url });
  const other = await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
  const [admin, system] = [await signedInAs(app, 'RMANUFCT'), await signedInAs(app, 'SYSADMIN')];
  const refusedAt = new Date();
  await addMail(app, { to: 'own@example.com', refusedAt });
  await addMail(app, { to: 'other@example.com', refusedAt, brandId: other.id });
  await addMail(app, { to: 'system@example.com', refusedAt, about: `user:${system.user.id}` });
  await addMail(app, { to: 'older@example.com', refusedAt, brandId: null });
  const recipients = async (client, query) => (await listed(client, '/v1/unsent-mails', query)).map(({ to }) => to);

  expect(await recipients(admin)).toEqual(['own@example.com']);
  expect(await recipients(system, { brand: 'other' })).toEqual(['other@example.com']);
  expect((await admin.post('/v1/unsent-mails/retry')).body).toEqual({ retried: 1 });
  expect(await recipients(system, { status: 'REFUSED' })).toEqual([
    'older@example.com',
    'system@example.com',
    'other@example.com',
  ]);
});

test('failed jobs are listed, run again and discarded', async () => {
  const app = await installationForTest();
  const admin = await signedInAs(app, 'SYSADMIN');
  const failed = () => listed(admin, '/v1/failed-jobs');
  const payload = { brandID: app.brand.id };
  const add = () => addFailedJob(app, 'refresh-brand-listings', payload, 'No row for kim@example.com');
  const [first, second, third] = [await add(), await add(), await add()];
  await addFailedJob(app, 'send-mail', { mailID: 1 });

  expect(await failed()).toMatchObject(
    [third, second, first].map((id) => ({ id, payload, error: 'No row for [address]', nextAttemptAt: null })),
  );
  expect((await admin.post(`/v1/failed-jobs/${first}/retry`)).status).toBe(204);
  expect((await admin.delete(`/v1/failed-jobs/${first}`)).status).toBe(404);
  expect((await admin.delete(`/v1/failed-jobs/${second}`)).status).toBe(204);
  expect((await admin.post('/v1/failed-jobs/retry')).body).toEqual({ retried: 1 });

  // Without this, the spent job of the mail would stay due for ever.
  await retentionJobs.find(({ name }) => name === 'forget-old-mail').run(app.platform);
  await app.runJobs();
  expect(await failed()).toEqual([]);
});
