import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { JOBS } from '../../jobs.ts';
import { startJobRunner } from '../../platform/jobs/runner.ts';
import { resumeUnsentMail } from '../../platform/mail/outbox.ts';
import { solvedCaptcha } from '../../testing/captcha.ts';
import { installationForTest } from '../../testing/installation.ts';
import { startMailServer } from '../../testing/mail-server.ts';
import { addStores } from '../../testing/stores.ts';

const CONTACT = '/v1/trader/open/orgunit/store-locator/contact';
const SOON = { timeout: 20_000 };
const VISITOR = {
  firstname: 'Alex',
  lastname: 'Example',
  email: 'alex@example.com',
  message: 'Hello',
  privacyAccepted: true,
};

async function withStore(env = {}, store = { email: 'shop@example.com' }) {
  const app = await installationForTest(env);
  const [orgunitID] = await addStores(app, [store]);
  const contact = async (fields = {}) =>
    app.post(CONTACT, { orgunitID, ...VISITOR, captcha: fields.captcha ?? (await solvedCaptcha(app)), ...fields });
  const rows = (table) => app.db.selectFrom(table).selectAll().execute();
  const runJobs = async () => onTestFinished(await startJobRunner(app.platform, JOBS));
  return { app, contact, rows, runJobs };
}

test("a request is stored, and mailed in the dealer's language with the visitor as Reply-To", async () => {
  const smtp = await startMailServer();
  const { app, contact, rows, runJobs } = await withStore({ SMTP_URL: smtp.url });
  await app.run('settings set', { key: 'brand.privacyUrl', value: 'https://example.com/privacy' });
  await runJobs();

  const message = 'Two lines,\nand <img src=x onerror=alert(1)>';
  const { status, body } = await contact({ message, lastname: '"Ex" <evil@example.com>, Żółć', language: 'pl' });
  expect(status).toBe(201);
  expect(await rows('leads')).toMatchObject([
    { id: body.id, message, privacyUrl: 'https://example.com/privacy', privacyAcceptedAt: expect.any(Date) },
  ]);

  await expect.poll(() => smtp.received, SOON).toHaveLength(1);
  const [mail] = smtp.received;
  expect(mail.recipients).toEqual(['shop@example.com']);
  expect(mail.replyTo.value).toEqual([{ address: 'alex@example.com', name: 'Alex "Ex" <evil@example.com>, Żółć' }]);
  expect(mail.subject).toMatch(/^Neue Anfrage von Alex/);
  expect(mail.text).toContain(message);
  expect(mail.text).toContain('Sprache: Polnisch');
  expect(mail.html).not.toContain('<img');
});

test('a mail outage loses nothing and logs nobody, and a sent mail keeps no body', async () => {
  const smtp = await startMailServer();
  smtp.refuseWith = 451;
  const { app, contact, rows, runJobs } = await withStore({ SMTP_URL: smtp.url });
  await runJobs();

  expect((await contact()).status).toBe(201);
  await expect.poll(async () => (await rows('mails'))[0].lastError, SOON).toContain('451');
  smtp.refuseWith = 0;
  await expect.poll(() => smtp.received, SOON).toHaveLength(1);
  await expect.poll(async () => (await rows('mails'))[0].message, SOON).toMatchObject({ text: '', html: '' });
  expect(app.logLines.join()).toContain('451');
  expect(app.logLines.join()).not.toMatch(/alex|example\.com|127\.0\.0\.1/i);
});

test('mail written before a mail server was set goes out afterwards, but an unknown recipient is not tried again', async () => {
  const smtp = await startMailServer();
  const { app, contact, rows, runJobs } = await withStore();
  await runJobs();
  await contact();
  await expect.poll(() => rows('graphile_worker.jobs'), SOON).toEqual([]);

  app.platform.config.SMTP_URL = smtp.url;
  await resumeUnsentMail(app.platform);
  await expect.poll(() => smtp.received, SOON).toHaveLength(1);

  smtp.refuseWith = 550;
  await contact();
  await expect.poll(async () => (await rows('mails')).filter((mail) => mail.refusedAt), SOON).toHaveLength(1);
  await expect.poll(() => rows('graphile_worker.jobs'), SOON).toEqual([]);
});

test("a store without e-mail is reached through the brand's fallback, and the brand can get copies", async () => {
  const { app, contact, rows } = await withStore({}, { email: null });
  const captcha = await solvedCaptcha(app);
  expect((await contact({ captcha })).body).toMatchObject({ status: 422, code: 'store_not_contactable' });

  await app.run('settings set', { key: 'leads.fallbackEmail', value: 'sales@example.com' });
  await app.run('settings set', { key: 'leads.copyEmail', value: 'crm@example.com' });
  expect((await contact({ captcha })).status).toBe(201);
  expect((await rows('mails')).map(({ message }) => message.to)).toEqual(['sales@example.com', 'crm@example.com']);
});

test('a captcha counts once, and only if it is ours, solved and fresh', async () => {
  const { app, contact, rows } = await withStore();
  const captcha = await solvedCaptcha(app);
  const { challenge, solution } = JSON.parse(atob(captcha));
  const unsolved = btoa(JSON.stringify({ challenge, solution: { ...solution, counter: solution.counter + 1 } }));
  const foreign = await solvedCaptcha(await installationForTest());
  app.setTime(Date.now() - 2 * 3_600_000);
  const expired = await solvedCaptcha(app);
  for (const bad of ['nonsense', btoa('null'), unsolved, foreign, expired]) {
    expect((await contact({ captcha: bad })).body.code).toBe('captcha_failed');
  }

  const answers = await Promise.all([contact({ captcha }), contact({ captcha }), contact({ captcha })]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 422, 422]);
  expect(await rows('leads')).toHaveLength(1);
});

test('reCAPTCHA decides when it is configured', async () => {
  const verdicts = {
    person: { success: true, score: 0.9, action: 'dealerhub_contact' },
    robot: { success: true, score: 0.1, action: 'dealerhub_contact' },
    elsewhere: { success: true, score: 0.9, action: 'login' },
  };
  const mock = createServer(async (request, response) => {
    const form = new URLSearchParams(await text(request));
    const verdict = form.get('secret') === 'hush' && verdicts[form.get('response')];
    response.writeHead(verdict ? 200 : 500).end(JSON.stringify(verdict));
  });
  await once(mock.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void mock.close());
  const RECAPTCHA_URL = `http://127.0.0.1:${mock.address().port}`;
  const { contact } = await withStore({ RECAPTCHA_SITE_KEY: 'key', RECAPTCHA_SECRET: 'hush', RECAPTCHA_URL });

  const statuses = [];
  for (const captcha of ['person', 'robot', 'elsewhere', 'outage']) statuses.push((await contact({ captcha })).status);
  expect(statuses).toEqual([201, 422, 422, 503]);
});

test('every fault of the form is named, and real names pass', async () => {
  const { contact } = await withStore();
  const { body } = await contact({
    firstname: 'R2D2',
    lastname: 'unknown',
    email: 'alex@example.com\r\nBcc: x@example.com',
    phone: '000000',
    message: undefined,
    privacyAccepted: false,
    admin: true,
  });
  expect(body.errors.map(({ pointer, code }) => `${pointer} ${code}`)).toEqual([
    '/firstname digits_in_name',
    '/lastname placeholder_name',
    '/email invalid_format',
    '/phone invalid_phone',
    '/message required',
    '/privacyAccepted invalid_value',
    '/admin unknown_field',
  ]);
  expect((await contact({ firstname: 'Henry III', lastname: 'Schifffahrt' })).status).toBe(201);
  expect((await contact({ orgunitID: 999 })).status).toBe(404);
  expect((await contact({ productID: 999 })).body.errors).toMatchObject([{ pointer: '/productID' }]);
});

test.each([CONTACT, '/v1/trader/open/orgunit/store-locator'])('%s has a rate limit of its own', async (path) => {
  const app = await installationForTest({ RATE_LIMIT: 'on' });
  for (let sent = 0; sent < 20; sent++) expect((await app.post(path, {})).status).toBe(400);

  const { status, headers, body } = await app.post(path, {});
  expect([status, body.code]).toEqual([429, 'rate_limited']);
  expect(Number(headers['retry-after'])).toBeGreaterThan(0);
  expect((await app.get('/v1/consumer/trader')).status).toBe(200);
  expect((await app.request('POST', path, { body: {}, remoteAddress: '127.0.0.2' })).status).toBe(400);
});
