import { unzipSync } from 'fflate';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { resumeUnsentMail } from '../../platform/mail/outbox.ts';
import { Pdf } from '../../platform/pdf/pdf.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { startMailServer } from '../../testing/mail-server.ts';
import { pagesOf, qrCodeOf } from '../../testing/pdf.ts';
import { addProject, deliver, newInstaller, solarWorld } from '../../testing/projects.ts';
import { addPartner, signedInAs, unique } from '../../testing/users.ts';
import { lockProjects } from '../projects/reach.ts';
import { certificateSettings } from './settings.ts';
import { settleCertificates } from './settle-certificates.ts';
import { lastCoveredDay } from './warranty-terms.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
beforeAll(async () => {
  app = await openInstallation({ PUBLIC_URL: 'https://hub.example' });
  staff = await signedInAs(app, 'SOLARMANUFCT');
});
afterAll(() => app.close());

const CERTIFIED = { relation: { certifiedOn: '2022-06-01', certifiedUntil: '2024-06-01' } };
const QUIET = { sendToConsumer: false };
const path = ({ id }) => `/v1/solar/projects/${id}/certificate`;
const versions = async (project) => (await staff.get(`${path(project)}/versions`)).body.list;
const pdfOf = async (project) => (await staff.get(path(project))).bytes;
const yearsOf = ({ terms }) => terms.map((own) => [own.family, own.product.years, own.power.years, own.labour.years]);
const siteIn = (country, city = 'Town') => ({
  address: {
    street: unique('Road '),
    nr: '1',
    zipcode: { JP: '100-0001', PL: '00-001', SE: '111 22' }[country],
    city,
    country,
  },
});

function check({ verifyUrl }, language = 'en') {
  return app.app.inject({ url: new URL(verifyUrl).pathname, headers: { 'accept-language': language } });
}

async function correct(client, { consumer }, person) {
  const answer = await client.put(`/v1/consumers/${consumer.consumerID}`, {
    person: { ...consumer.person, ...person },
  });
  expect(answer.status).toBe(200);
}

async function setForTest(key, value) {
  expect((await staff.patch('/v1/settings', { [key]: value })).status).toBe(200);
  onTestFinished(() => staff.delete(`/v1/settings/${key}`));
}

async function useMailServer() {
  await app.runJobs();
  const server = await startMailServer();
  app.platform.config.SMTP_URL = server.url;
  onTestFinished(() => {
    app.platform.config.SMTP_URL = undefined;
  });
  return server;
}

test('one certificate carries Japanese and Polish names, every serial, and a QR code of its public check', async () => {
  const installer = await newInstaller(app, { name: 'Łukasz Żółć' });
  const panels = await deliver(app, 10);
  const consumer = { person: { firstname: '太郎', lastname: '山田' } };
  const project = await installer.register({ consumer, panels, installationSite: siteIn('JP', '千代田区') });

  const { headers, bytes } = await installer.get(path(project));
  expect(headers['content-type']).toBe('application/pdf');
  const [front, annex] = await pagesOf(bytes);
  for (const text of ['保証書', '山田太郎', 'Łukasz Żółć', '〒100-0001 千代田区']) expect(front).toContain(text);
  for (const { serialnumber } of panels) expect(annex).toContain(serialnumber);
  const [{ verifyUrl }] = await versions(project);
  expect(verifyUrl).toMatch(/^https:\/\/hub\.example\/verify\/[\w-]{22}$/);
  expect(await qrCodeOf(bytes)).toBe(verifyUrl);
});

test.each(['Australia/Sydney', 'America/Los_Angeles'])('1 January stays so on a server in %s', async (zone) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(new Date().getTimezoneOffset()).not.toBe(0);
  const project = await (await newInstaller(app)).register({ ...QUIET, installationDate: '2023-01-01' });
  const [front] = await pagesOf(await pdfOf(project));
  expect(front).toContain('1. Januar 2023');
  expect(front).toContain('bis 31. Dezember 2042');
});

test('cover that begins on 29 February lasts through the end of February', () => {
  expect([20, 25, 0].map((years) => lastCoveredDay('2024-02-29', years))).toEqual(['2044-02-28', '2049-02-28', null]);
});

test("the language is the consumer's, else the country's, else the brand's", async () => {
  await setForTest('brand.language', 'fr');
  const { register } = await newInstaller(app);
  const languageOf = async (language, country) => {
    const consumer = { person: { lastname: 'Example' }, language };
    return (await versions(await register({ consumer, installationSite: siteIn(country) })))[0].language;
  };
  expect([await languageOf('nl', 'PL'), await languageOf('sv', 'PL'), await languageOf(null, 'SE')]).toEqual([
    'nl',
    'pl',
    'fr',
  ]);
});

test.each([
  ['2022-05-31', 10, [20, 25, 0]],
  ['2022-06-01', 100, [25, 25, 25]],
  ['2024-06-01', 101, [25, 25, 10]],
  ['2024-06-02', 10, [20, 25, 0]],
])('an installation on %s with %i panels of 250 W gets %j years', async (installationDate, count, years) => {
  const panels = await deliver(app, count, { productId: (await solarWorld(app)).twinPeakId });
  const project = await addProject(app, await addPartner(app, CERTIFIED), { ...QUIET, installationDate, panels });
  expect(yearsOf((await versions(project))[0])).toEqual([['TwinPeak', ...years]]);
});

test('a corrected name gives a new version on the old terms, whatever has happened to setting and installer', async () => {
  const installer = await newInstaller(app, CERTIFIED);
  const { twinPeakId } = await solarWorld(app);
  const mixed = async () => [...(await deliver(app, 2)), ...(await deliver(app, 2, { productId: twinPeakId }))];
  const project = await installer.register({ ...QUIET, installationDate: '2023-01-01', panels: await mixed() });

  const usual = certificateSettings.warranty.default.default;
  const short = { product: 5, power: 6, labour: 7 };
  const families = [{ ...usual, family: 'alpha', standardSmall: short, certifiedSmall: short }];
  await setForTest('certificates.warranty', { default: usual, families });
  const lapsed = { certifiedOn: null, certifiedUntil: null };
  await app.db.updateTable('partnerBrands').set(lapsed).where('partnerId', '=', installer.partnerId).execute();
  await app.db.updateTable('partners').set({ name: 'Renamed' }).where('id', '=', installer.partnerId).execute();

  await correct(installer, project, { phone: '+49 30 231250' });
  await app.transaction(async (tx) => settleCertificates(tx, await lockProjects(tx, [project.id]), null, new Date()));
  expect(await versions(project)).toHaveLength(1);

  await correct(installer, project, { lastname: 'Mended' });
  const [second, first] = await versions(project);
  expect(second).toMatchObject({
    version: 2,
    status: 'VALID',
    reasons: ['OWNER'],
    owner: 'Alex Mended',
    terms: first.terms,
  });
  expect(first).toMatchObject({ status: 'SUPERSEDED', owner: null, city: null, certified: true });
  expect((await check(first)).body).toContain('has been replaced');

  const [later] = await versions(
    await installer.register({ ...QUIET, installationDate: '2023-01-01', panels: await mixed() }),
  );
  expect(yearsOf(later)).toEqual([
    ['Alpha', 5, 6, 7],
    ['TwinPeak', 20, 25, 0],
  ]);
});

test('other panels, invalidation, revalidation and reversal each show in the versions and the public check', async () => {
  const project = await (await newInstaller(app)).register(QUIET);
  const add = await deliver(app, 1);
  await staff.patch(`/v1/solar/projects/${project.id}/panels`, { add });
  expect((await pagesOf(await pdfOf(project)))[1]).toContain(add[0].serialnumber);

  await staff.post('/v1/solar/projects/invalidate', { ids: [project.id], reason: 'Wrong invoice' });
  expect((await staff.get(path(project))).body.code).toBe('no_certificate');
  await staff.post('/v1/solar/projects/revalidate', { ids: [project.id] });
  const valid = await check((await versions(project))[0], 'pl-PL,en;q=0.5');
  expect(valid.body).toContain('Ten certyfikat jest ważny');
  expect(valid.body).toContain('4,4 kWp');
  expect(valid.body).not.toMatch(/Alex|Example|Berlin|10115|Street|SN\w+-\d/);

  await staff.post('/v1/solar/projects/reverse', { ids: [project.id] });
  const all = await versions(project);
  expect(all.map(({ status, reasons }) => [status, ...reasons])).toEqual([
    ['REVOKED', 'REVALIDATED'],
    ['REVOKED', 'PANELS'],
    ['SUPERSEDED'],
  ]);
  expect((await check(all[0])).body).toContain('has been revoked');
  for (const token of ['nothing', '%00']) {
    const unknown = await check({ verifyUrl: `https://hub.example/verify/${token}` });
    expect([unknown.statusCode, unknown.body]).toEqual([404, expect.stringContaining('We do not know')]);
  }
});

test('while drawing fails or the mail server is away the registration stands, and then each gets the PDF once', async () => {
  const server = await useMailServer();
  server.refuseWith = 451;
  const drawing = vi.spyOn(Pdf, 'draw').mockRejectedValueOnce(new Error('No font'));
  onTestFinished(() => drawing.mockRestore());
  const installer = await newInstaller(app);
  await app.db
    .updateTable('partners')
    .set({ email: 'office@example.com' })
    .where('id', '=', installer.partnerId)
    .execute();
  const project = await installer.register({ sendToInstaller: true });
  await app.runJobs();
  expect((await versions(project))[0].mailings.map(({ status }) => status)).toEqual(['WAITING', 'WAITING']);

  server.refuseWith = 0;
  for (let round = 0; round < 2; round++) {
    await sql`update graphile_worker._private_jobs set run_at = now()`.execute(app.db);
    await app.runJobs();
  }
  const received = server.received.map(({ recipients, attachments }) => [...recipients, attachments.length]);
  expect(received.sort()).toEqual([
    ['office@example.com', 1],
    [project.consumer.person.email, 1],
  ]);
  const toConsumer = server.received.find(({ subject }) => subject.startsWith('Ihr Garantiezertifikat'));
  expect((await pagesOf(toConsumer.attachments[0].content))[0]).toContain('Alex Example');
  expect((await versions(project))[0].mailings.map(({ status }) => status)).toEqual(['SENT', 'SENT']);
});

test('mail that waited for SMTP_URL gets its PDF, unless that version has been replaced meanwhile', async () => {
  await app.runJobs();
  await app.db.deleteFrom('mails').execute();
  const installer = await newInstaller(app);
  const project = await installer.register();
  await app.runJobs();
  await correct(installer, project, { lastname: 'Mended', email: 'mended@example.com' });

  const { received } = await useMailServer();
  await resumeUnsentMail(app.platform);
  await app.runJobs();
  expect(received.map(({ recipients }) => recipients)).toEqual([['mended@example.com']]);
  expect((await pagesOf(received[0].attachments[0].content))[0]).toContain('Alex Mended');
});

test('a flood is worked off to its end, and a migrated project mails nobody', async () => {
  const { id } = await (await newInstaller(app)).register(QUIET);
  const email = `${unique('owner')}@example.com`;
  const { rows } = await sql`
    with owner as (update consumers set person = person || ${{ email }}::jsonb
      where id = (select consumer_id from projects where id = ${id}))
    insert into projects (brand_id, installer_id, status, source, name, consumer_id, send_to_consumer, send_to_installer,
      created_at, updated_at, registered_at)
    select brand_id, installer_id, status, case when n > 22 then 'MIGRATION' else 'UPLOAD' end, name, consumer_id, true,
      false, now(), now(), now()
    from projects, generate_series(1, 25) as n where id = ${id} returning *`.execute(app.db);
  await app.transaction((tx) => settleCertificates(tx, rows, null, new Date()));
  await app.runJobs();
  expect(await app.mailTo(email)).toHaveLength(22);
});

test('sending on request reaches all or none', async () => {
  const installer = await newInstaller(app);
  const project = await installer.register({ consumer: { person: { lastname: 'Offline' } } });
  const send = (...recipients) => installer.post(`${path(project)}/send`, { recipients });
  expect((await send('INSTALLER', 'CONSUMER')).body.code).toBe('consumer_without_email');
  expect(await app.mailTo(installer.user.email)).toEqual([]);
  expect((await send('INSTALLER')).status).toBe(202);
  expect(await app.mailTo(installer.user.email)).toHaveLength(1);
});

test('certificates are found by owner, number and serial, and download as one archive', async () => {
  const installer = await newInstaller(app);
  const panels = await deliver(app, 2);
  const first = await installer.register({ panels, consumer: { company: 'Nordlicht Farm' } });
  const [second, reversed] = [await installer.register(QUIET), await installer.register(QUIET)];
  await staff.post('/v1/solar/projects/reverse', { ids: [reversed.id] });
  const found = async (query) =>
    (await installer.get('/v1/solar/certificates', query)).body.list.map(({ project }) => project.id);

  const [{ number }] = await versions(first);
  for (const q of ['nordlicht', number, panels[1].serialnumber.toLowerCase()])
    expect(await found({ q })).toEqual([first.id]);
  expect(await found({ status: 'REVOKED' })).toEqual([reversed.id]);
  expect(await found()).toEqual([second.id, first.id]);

  const files = unzipSync((await installer.get('/v1/solar/certificates/archive')).bytes);
  expect(Object.keys(files)).toHaveLength(2);
  expect((await pagesOf(files[`${app.brand.slug}-${number}.pdf`]))[0]).toContain('Nordlicht Farm');
});

test('a large system lists every serial once, over several pages', async () => {
  const panels = await deliver(app, 900);
  const [, ...annex] = await pagesOf(await pdfOf(await addProject(app, await addPartner(app), { ...QUIET, panels })));
  expect(annex.length).toBeGreaterThan(1);
  expect(
    annex
      .join(' ')
      .match(/SN\w+-\d+/g)
      .sort(),
  ).toEqual(panels.map(({ serialnumber }) => serialnumber).sort());
});

test("a project's distributor gets no certificate, since it has the consumer's address", async () => {
  const partnerId = await addPartner(app);
  const { distributorId } = await solarWorld(app);
  await app.db.updateTable('distributors').set({ partnerId }).where('id', '=', distributorId).execute();
  const distributor = await signedInAs(app, 'SOLARDIST', { partnerId });
  const project = await (await newInstaller(app)).register(QUIET);
  expect((await distributor.get(`/v1/solar/projects/${project.id}`)).status).toBe(200);
  expect((await distributor.get(path(project))).status).toBe(404);
  expect((await distributor.get('/v1/solar/certificates')).body.total).toBe(0);
});
