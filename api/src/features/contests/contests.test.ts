import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import sharp from 'sharp';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { MEGABYTE } from '../../platform/sizes.ts';
import { contestForm, entryForm, JPEG_FILE, MP4_FILE } from '../../testing/contests.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addProject, deliver, newInstaller, PDF_FILE, solarWorld } from '../../testing/projects.ts';
import { PASSWORD, signedInAs, signIn } from '../../testing/users.ts';
import { discardUnusedFiles } from './jobs.ts';

const SEPTEMBER = '2026-09-01T10:00:00Z';
const DATES = { startsOn: '2026-08-05', endsOn: '2026-10-31' };
const PRIZES = [{ name: 'Drone', value: { amountMinor: 100_000, currency: 'EUR' } }, { name: 'Camera' }];

type Client = Awaited<ReturnType<typeof signIn>>;

let app: Installation;
let server: string;
let staff: Client;
let admin: Client;

beforeAll(async () => {
  app = await openInstallation();
  server = await app.app.listen({ host: '127.0.0.1', port: 0 });
  [staff, admin] = [await signedInAs(app, 'COMGROUP'), await signedInAs(app, 'SOLARMANUFCT')];
});
afterAll(() => app.close());

/** Sets the clock, and signs the clients in again. */
async function travelTo(instant, ...clients) {
  app.setTime(instant);
  for (const client of [staff, admin, ...clients]) Object.assign(client, await signIn(app, client.user));
}
beforeEach(() => travelTo(SEPTEMBER));

async function setUp(kind, fields) {
  const { status, body } = await staff.post('/v1/contests', contestForm(kind, { ...DATES, prizes: PRIZES, ...fields }));
  expect(status, JSON.stringify(body)).toBe(201);
  return { ...body, path: `/v1/contests/${body.id}` };
}

const faultsOf = ({ body }) => body.errors.map(({ pointer, code }) => `${pointer} ${code}`);
const page = (url, headers) => app.request('GET', url.replace(/^https?:\/\/[^/]+/, ''), { headers });
const reverse = ({ id }) => admin.post('/v1/solar/projects/reverse', { ids: [id], reason: 'Cancelled' });
const upload = (installer, award, file = JPEG_FILE) =>
  installer.post(`${award.path}/files`, file, { name: 'Dach ü.bin' });
const twoFiles = async (installer, award) => [
  (await upload(installer, award)).body.fileID,
  (await upload(installer, award, MP4_FILE)).body.fileID,
];

async function enter(installer, award, fields, projectFields) {
  const project = await installer.register(projectFields);
  const form = entryForm(project.id, await twoFiles(installer, award), fields);
  const { status, body } = await installer.post(`${award.path}/entries`, form);
  expect(status, JSON.stringify(body)).toBe(201);
  return { ...body, project, path: `${award.path}/entries/${body.id}` };
}

const filesFolder = () => `${app.platform.config.DATA_DIR}/files`;

function storedFileCount() {
  const entries = existsSync(filesFolder()) ? readdirSync(filesFolder(), { recursive: true, withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).length;
}

describe('a contest', () => {
  test('is refused with every fault', async () => {
    const regions = [
      { name: 'Middle', countries: ['DE'] },
      { name: 'Middle', countries: ['PL', 'de'] },
    ];
    const fields = { startsOn: '2026-02-01', endsOn: '2026-01-31', productIDs: [999], regions };
    expect(faultsOf(await staff.post('/v1/contests', contestForm('SWEEPSTAKE', fields)))).toEqual([
      '/endsOn ends_before_start',
      '/productIDs/0 invalid_value',
      '/regions/1/name duplicate_region',
      '/regions/1/countries country_in_two_regions',
    ]);
    const regionless = contestForm('SWEEPSTAKE', { regions: [] });
    expect(faultsOf(await staff.post('/v1/contests', regionless))).toEqual(['/regions region_needed']);
  });

  test('is hidden until it is published, keeps its former slug, and shows its texts as text', async () => {
    const installer = await newInstaller(app);
    const award = await setUp('AWARD', { slug: 'first', name: '<b>Best</b>', published: false });
    expect((await installer.get(award.path)).status).toBe(404);
    expect((await page('/contests/first')).status).toBe(302);

    const { path: _path, ...read } = award;
    expect((await staff.patch(award.path, { ...read, published: true, slug: 'second' })).body.status).toBe('OPEN');
    expect((await installer.get(award.path)).body).toMatchObject({ slug: 'second', rankingUrl: null });
    const { body } = await page('/contests/first', { 'accept-language': 'de' });
    expect(body).toContain('<h1>&lt;b&gt;Best&lt;/b&gt;</h1>');
    expect(body).toContain('31. Oktober 2026');
    expect((await staff.post('/v1/contests', contestForm('AWARD', { slug: 'first' }))).body.code).toBe('slug_taken');
  });

  test('opens and closes at midnight in its own time zone', async () => {
    const { path } = await setUp('AWARD');
    const statuses = [];
    for (const instant of ['08-04T21:59', '08-04T22:00', '10-31T22:59', '10-31T23:00']) {
      await travelTo(`2026-${instant}Z`);
      statuses.push((await staff.get(path)).body.status);
    }
    expect(statuses).toEqual(['UPCOMING', 'OPEN', 'OPEN', 'CLOSED']);
  });
});

describe('an award', () => {
  test('takes a project that qualifies, once, with two files and 200 characters', async () => {
    const { alphaId, twinPeakId } = await solarWorld(app);
    const award = await setUp('AWARD', {
      productIDs: [alphaId],
      installedFrom: '2026-01-01',
      installedTo: '2026-08-31',
    });
    const [installer, other] = [await newInstaller(app), await newInstaller(app)];
    const installationDate = '2026-08-31';
    const good = await installer.register({ installationDate });
    const unfit = [
      await installer.register({ installationDate: '2025-12-31' }),
      await installer.register({ installationDate: '2026-09-01' }),
      await installer.register({ installationDate, panels: await deliver(app, 16, { productId: twinPeakId }) }),
      await addProject(app, installer.partnerId, { installationDate, register: false }),
    ];
    const files = await twoFiles(installer, award);
    const submit = (fields) => installer.post(`${award.path}/entries`, entryForm(good.id, files, fields));

    expect((await installer.get(`${award.path}/projects`)).body.list).toMatchObject([{ id: good.id, entered: false }]);
    for (const { id } of unfit) expect((await submit({ projectID: id })).body.code).toBe('project_does_not_qualify');
    for (const fileIDs of [[files[0]], [files[0], files[0]], [...files, 99]]) {
      expect(faultsOf(await submit({ fileIDs }))).toEqual(['/fileIDs two_files_needed']);
    }
    const strangers = [files[0], (await upload(other, award)).body.fileID];
    expect(faultsOf(await submit({ fileIDs: strangers }))).toEqual(['/fileIDs unknown_file']);
    const lacking = { description: ` ${'🌞'.repeat(199)} `, installationType: undefined, termsAccepted: false };
    expect((await submit(lacking)).body.errors.map(({ pointer }) => pointer)).toEqual([
      '/installationType',
      '/description',
      '/termsAccepted',
    ]);

    expect((await submit()).body).toMatchObject({
      ...{ systemSize: 4, city: 'Berlin', customer: 'Alex Example', qualifies: true },
      files: [{ format: 'image/jpeg', name: 'Dach ü.bin' }, { format: 'video/mp4' }],
    });
    expect((await submit()).body.code).toBe('project_already_entered');
    const second = await installer.register({ installationDate });
    expect(faultsOf(await submit({ projectID: second.id }))).toEqual(['/fileIDs unknown_file']);
    expect((await staff.delete(award.path)).body.code).toBe('contest_in_use');
  });

  test('is ranked by its jury, settles ties, and stands once it is finished', async () => {
    const award = await setUp('AWARD');
    const installer = await newInstaller(app);
    const entries = {};
    const stars = { early: [4], late: [4], twice: [5, 3], best: [5, 4], hall: [2], reversed: [5, 5], unrated: [] };
    for (const [name, given] of Object.entries(stars)) {
      entries[name] = await enter(installer, award, {
        name,
        ...(name === 'hall' && { installationType: 'COMMERCIAL' }),
      });
      for (const [index, count] of given.entries())
        await [staff, admin][index].put(`${entries[name].path}/rating`, { stars: count });
    }
    await reverse(entries.reversed.project);
    const ranking = async (query, client = staff) =>
      (await client.get(`${award.path}/entries`, query)).body.list.map(({ position, name }) => `${position} ${name}`);

    const order = ['1 best', '2 twice', '3 early', '4 late', '5 hall', 'null reversed', 'null unrated'];
    expect(await ranking()).toEqual(order);
    expect(await ranking({ installationType: 'COMMERCIAL' })).toEqual(['1 hall']);
    expect(await ranking({ notRated: true }, admin)).toEqual(['3 early', '4 late', '5 hall', 'null unrated']);
    expect(await ranking({ q: 'late', country: 'DE' })).toEqual(['4 late']);
    expect((await staff.get(entries.best.path)).body).toMatchObject({ rating: 4.5, ownRating: 5, customer: null });
    // Not even the order tells an entrant how the jury thinks.
    expect(await ranking({}, installer)).toEqual(Object.keys(stars).map((name) => `null ${name}`));
    expect((await installer.get(entries.best.path)).body).toMatchObject({ rating: null, ratingCount: null });

    expect((await staff.post(`${award.path}/finish`)).body.code).toBe('contest_not_closed');
    await travelTo('2026-11-01T10:00Z', installer);
    expect((await upload(installer, award)).body.code).toBe('contest_not_open');
    expect((await installer.post(`${entries.hall.path}/withdraw`)).body.code).toBe('contest_not_open');
    expect((await staff.post(`${award.path}/finish`)).body.code).toBe('unrated_entries');
    await staff.delete(entries.unrated.path);
    const { winners } = (await staff.post(`${award.path}/finish`)).body;
    expect(winners.map(({ category, entry, prize }) => `${category} ${entry.name} ${prize.name}`)).toEqual([
      'RESIDENTIAL best Drone',
      'RESIDENTIAL twice Camera',
      'COMMERCIAL hall Drone',
    ]);
    const mails = (await app.mailTo(installer.user.email)).filter(({ subject }) => subject.includes(award.name));
    expect(mails.map(({ text }) => /Prize: (\w+)/.exec(text)[1])).toEqual(['Drone', 'Camera', 'Drone']);

    await reverse(entries.best.project);
    expect(await ranking()).toEqual(order.slice(0, -1));
    expect((await staff.put(`${entries.late.path}/rating`, { stars: 5 })).body.code).toBe('contest_finished');
    expect((await staff.patch(award.path, { prizes: [] })).body.code).toBe('contest_finished');
    expect((await staff.patch(award.path, { name: 'Renamed' })).status).toBe(200);
  });

  test('shows its ranking and files to those with the page secret, until that is replaced', async () => {
    const award = await setUp('AWARD');
    const installer = await newInstaller(app);
    const rated = await enter(installer, award, { name: 'Rated roof' });
    await enter(installer, award, { name: 'New roof' });
    await staff.put(`${rated.path}/rating`, { stars: 3 });

    for (const query of ['', '?secret=wrong']) {
      const refused = await page(`${award.url}/ranking${query}`);
      expect([refused.status, refused.body.includes('Rated roof')]).toEqual([403, false]);
    }
    const { body } = await page(`${award.rankingUrl}&country=&installationType=`);
    expect(body).toMatch(/1\. Rated roof.*New roof/s);
    expect(body).not.toContain('Alex Example');
    expect((await page(`${award.rankingUrl}&notRated=true`)).body).not.toContain('Rated roof');

    const { url } = rated.files[1];
    const part = await page(url, { range: 'bytes=4-11' });
    expect([part.status, part.body]).toEqual([206, 'ftypmp42']);
    expect(part.headers).toMatchObject({
      'content-type': 'video/mp4',
      'content-range': `bytes 4-11/${MP4_FILE.length}`,
    });
    expect((await page(url)).bytes).toEqual(MP4_FILE);
    expect((await page(url, { range: 'bytes=999-' })).status).toBe(416);
    expect((await page(url.replace(/\d+/, rated.files[0].fileID))).status).toBe(404);
    app.setTime('2026-09-01T22:00Z');
    expect((await page(url)).status).toBe(404);

    app.setTime(SEPTEMBER);
    const renewed = (await staff.post(`${award.path}/page-secret`)).body;
    const statuses = await Promise.all(
      [award.rankingUrl, url, renewed.rankingUrl].map(async (link) => (await page(link)).status),
    );
    expect(statuses).toEqual([403, 404, 200]);
  });
});

describe('an upload', () => {
  let award: Awaited<ReturnType<typeof setUp>>;
  let installer: Client;
  let filesBefore: number;
  beforeEach(async () => {
    [award, installer] = [await setUp('AWARD'), await newInstaller(app)];
    filesBefore = storedFileCount();
  });

  const rows = () => app.db.selectFrom('contestFiles').select('id').where('contestId', '=', award.id).execute();
  const leftovers = async () => ({ files: storedFileCount() - filesBefore, rows: (await rows()).length });
  const eventually = () => expect.poll(leftovers, { timeout: 20_000 });

  /** A real connection, on which the start of a video has been sent. */
  async function startUpload(headers, path = `${award.path}/files?name=a.mp4`) {
    const { accessToken } = (await app.post('/v1/auth/login', { username: installer.user.email, password: PASSWORD }))
      .body;
    const sending = httpRequest(server + path, {
      method: 'POST',
      headers: { authorization: `Bearer ${accessToken}`, 'content-type': 'application/octet-stream', ...headers },
    });
    sending.on('error', () => {}).write(MP4_FILE);
    onTestFinished(() => sending.destroy());
    return sending;
  }

  const answerTo = async (sending) => json((await once(sending, 'response'))[0]);
  const TOO_LARGE = { status: 413, code: 'body_too_large', detail: 'The file is larger than 300 MB.' };

  test('that states more than 300 MB is refused before it is sent', async () => {
    expect(await answerTo(await startUpload({ 'content-length': 300 * MEGABYTE + 1 }))).toMatchObject(TOO_LARGE);
    expect(await leftovers()).toEqual({ files: 0, rows: 0 });
  });

  test('that states no length is refused at the first byte too many, without waiting for its end', async () => {
    const sending = await startUpload();
    const answer = answerTo(sending);
    const block = Buffer.alloc(MEGABYTE);
    for (let left = 300 * MEGABYTE + 1 - MP4_FILE.length; left > 0; left -= MEGABYTE) {
      await new Promise((resolve) => sending.write(block.subarray(0, left), resolve));
    }
    expect(await answer).toMatchObject(TOO_LARGE);
    expect(await leftovers()).toEqual({ files: 0, rows: 0 });
  });

  test('that is aborted leaves nothing, and only four can be under way', async () => {
    const uploads = [];
    while (uploads.length < 4) uploads.push(await startUpload({ 'content-length': MEGABYTE }));
    await eventually().toEqual({ files: 4, rows: 4 });
    expect((await upload(installer, award)).body.code).toBe('too_many_uploads');
    for (const sending of uploads) sending.destroy();
    await eventually().toEqual({ files: 0, rows: 0 });
  });

  test('that is silent for a minute is cut off, like any other body that takes as long', async () => {
    const timers = vi.spyOn(globalThis, 'setTimeout');
    onTestFinished(() => timers.mockRestore());
    const requests = [await startUpload(), await startUpload({}, '/v1/images')];
    await eventually().toEqual({ files: 1, rows: 1 });
    function closedAfterAMinute() {
      for (const [expire, delay] of timers.mock.calls) if (delay === 60_000) expire();
      return requests.map(({ destroyed }) => destroyed);
    }
    await expect.poll(closedAfterAMinute, { timeout: 20_000 }).toEqual([true, true]);
    await eventually().toEqual({ files: 0, rows: 0 });
  });

  test('is judged by its content, whatever its name or stated type', async () => {
    for (const file of [
      PDF_FILE,
      Buffer.from('<svg onload="alert(1)"/>'),
      Buffer.alloc(2 * MEGABYTE),
      Buffer.alloc(0),
    ]) {
      expect((await upload(installer, award, file)).body.code).toBe('unsupported_file');
    }
    expect(await leftovers()).toEqual({ files: 0, rows: 0 });
    const sent = await installer.send(
      'POST',
      `${award.path}/files`,
      JPEG_FILE,
      { name: 'a.mov' },
      { 'content-type': 'video/quicktime' },
    );
    expect(sent.body).toMatchObject({ format: 'image/jpeg', size: JPEG_FILE.length });
  });

  test('goes with its entry or, without one, after six newer files or a day', async () => {
    const [kept, withdrawn] = [await enter(installer, award), await enter(installer, award)];
    await installer.post(`${withdrawn.path}/withdraw`);
    for (let count = 0; count < 7; count++) await upload(installer, award);
    expect(await rows()).toHaveLength(2 + 6);

    const { fileKey } = await app.db
      .selectFrom('contestFiles')
      .select('fileKey')
      .orderBy('id', 'desc')
      .executeTakeFirst();
    const isStored = () => existsSync(`${filesFolder()}/private/${fileKey.slice(0, 2)}/${fileKey}`);
    expect(isStored()).toBe(true);
    app.setTime('2026-09-02T10:01Z');
    await discardUnusedFiles.run(app.platform, {});
    await app.runJobs();
    expect((await rows()).map(({ id }) => id).sort()).toEqual(kept.files.map(({ fileID }) => fileID).sort());
    expect(isStored()).toBe(false);
  });
});

describe('a sweepstake', () => {
  const regions = [
    { name: 'Southern', countries: ['ES', 'IT'] },
    { name: 'Middle', countries: ['AT', 'DE'] },
  ];
  const join = (installer, { path }, answers) =>
    installer.put(`${path}/participation`, { answers, termsAccepted: true });
  const line = ({ region, position, installer, score }) => `${region} ${position} ${installer.name} ${score}`;
  const publicRanking = async ({ id }, region) =>
    (await app.post('/v1/solar/ranked-campaign-scores-by-installer', { campaignID: id, region })).body.list?.map(line);

  test('asks its questions of the traders in its regions', async () => {
    const questions = [{ key: 'crew', label: 'Crew', kind: 'NUMBER', required: true }];
    const draw = await setUp('SWEEPSTAKE', { regions, questions });
    const [installer, abroad] = [await newInstaller(app), await newInstaller(app, { country: 'AU' })];
    const distributor = await signedInAs(app, 'SOLARDIST', { partnerId: installer.partnerId });
    const offered = async (client) =>
      (await client.post('/v1/solar/draw-campaigns')).body.list.some(({ id }) => id === draw.id);
    expect(await Promise.all([installer, abroad, distributor, admin].map(offered))).toEqual([
      true,
      false,
      false,
      false,
    ]);

    expect((await join(abroad, draw, { crew: 1 })).status).toBe(404);
    expect(faultsOf(await join(installer, draw, {}))).toEqual(['/answers/crew required']);
    expect(faultsOf(await join(installer, draw, { crew: 'six' }))).toEqual(['/answers/crew invalid_value']);
    await join(installer, draw, { crew: 6 });
    expect((await join(installer, draw, { crew: 7 })).body).toMatchObject({
      region: 'Middle',
      position: null,
      answers: { crew: 7 },
    });
    await installer.delete(`${draw.path}/participation`);
    expect((await staff.get(`${draw.path}/participants`)).body.total).toBe(0);
    await staff.patch(draw.path, { published: false });
    expect(await publicRanking(draw)).toBeUndefined();
  });

  test('scores what is registered in its time, follows reversals, settles ties, and stands once finished', async () => {
    const { alphaId, twinPeakId } = await solarWorld(app);
    const draw = await setUp('SWEEPSTAKE', { regions, productIDs: [alphaId], rankingSize: 2 });
    const installers = {};
    for (const [name, country] of Object.entries({ Ada: 'DE', Bea: 'AT', Cem: 'DE', Dan: 'IT', Absent: 'DE' })) {
      installers[name] = await newInstaller(app, { name, country });
      if (name !== 'Absent') await join(installers[name], draw);
    }
    /** Alpha has 400 W. */
    async function register(name, instant, alphas, others = 0) {
      app.setTime(`2026-${instant}Z`);
      const panels = [...(await deliver(app, alphas)), ...(await deliver(app, others, { productId: twinPeakId }))];
      return addProject(app, installers[name].partnerId, { panels });
    }
    await register('Ada', '08-04T21:59', 50);
    await register('Bea', '08-04T22:00', 10, 8);
    const cancelled = await register('Cem', '08-10T10:00', 20);
    await register('Cem', '08-11T10:00', 5);
    await register('Absent', '08-12T10:00', 30);
    await register('Ada', '08-13T10:00', 4);
    const last = await register('Dan', '10-31T22:59', 1);
    await register('Ada', '10-31T22:59', 6);
    await register('Cem', '10-31T23:00', 50);
    await travelTo('2026-11-02T10:00Z', installers.Cem);

    expect(await publicRanking(draw)).toEqual(['Southern 1 Dan 0.4', 'Middle 1 Cem 10', 'Middle 2 Bea 4']);
    await reverse(cancelled);
    expect(await publicRanking(draw, 'Middle')).toEqual(['Middle 1 Bea 4', 'Middle 2 Ada 4']);
    const final = ['Southern 1 Dan 0.4', 'Middle 1 Bea 4', 'Middle 2 Ada 4', 'Middle 3 Cem 2'];
    const seen = (await installers.Cem.get(`${draw.path}/participants`)).body.list;
    expect(seen.map(line)).toEqual(final);
    expect(seen.map(({ answers }) => answers)).toEqual([null, null, null, {}]);
    expect((await installers.Cem.get(`${draw.path}/projects`)).body.list).toMatchObject([{ score: 2 }]);
    expect((await page(draw.rankingUrl)).body).toMatch(/^(?!.*Cem).*Dan.*Bea.*Ada/s);

    const outcomes = await Promise.all([staff, admin].map((client) => client.post(`${draw.path}/finish`)));
    expect(outcomes.map(({ status }) => status).sort()).toEqual([200, 409]);
    await reverse(last);
    expect((await staff.get(`${draw.path}/participants`)).body.list.map(line)).toEqual(final);
    const { winners } = (await staff.get(draw.path)).body;
    expect(winners.map(({ installer, prize }) => `${installer.name} ${prize.name}`)).toEqual([
      'Dan Drone',
      'Bea Drone',
      'Ada Camera',
    ]);
    expect((await app.mailTo(installers.Ada.user.email)).at(-1).text).toContain('place 2');
  });

  test('has a map that shows each region where it lies', async () => {
    const { url } = await setUp('SWEEPSTAKE', { regions: [{ name: '<Italy>', countries: ['IT', 'VA'] }, regions[1]] });
    const { body } = await page(`${url}/regions.svg`);
    const heights = (name) =>
      [...new RegExp(`d="([^"]+)"><title>${name}`).exec(body)[1].matchAll(/,(-?\d+)/g)].map(([, y]) => Number(y));
    expect(Math.min(...heights('Middle'))).toBeLessThan(30);
    expect(Math.min(...heights('&lt;Italy'))).toBeGreaterThan(250);
  });
});

test("an award's photo loses where it was taken, but not which way is up", async () => {
  const photo = await sharp({ create: { width: 40, height: 20, channels: 3, background: 'red' } })
    .withExif({ IFD0: { Make: 'Telltale' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '52/1 31/1 1234/100' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const seconds = Buffer.from(Uint32Array.of(1234, 100).buffer);
  expect([photo.includes('Telltale'), photo.includes(seconds)]).toEqual([true, true]);

  const { body } = await upload(await newInstaller(app), await setUp('AWARD'), photo);
  const { bytes, headers } = await page(body.url);
  expect([bytes.includes('Telltale'), bytes.includes(seconds)]).toEqual([false, false]);
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 40, height: 20, orientation: 6, size: body.size });
  expect(headers['content-disposition']).toContain('.bin.jpg');
});
