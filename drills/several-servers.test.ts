import { createHash, randomBytes } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { CreateBucketCommand, ListMultipartUploadsCommand } from '@aws-sdk/client-s3';
import { sql } from 'kysely';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { LARGEST_FILE } from '../api/src/features/contests/awards/files.ts';
import { MIGRATIONS } from '../api/src/migrations/migrations.ts';
import { MEGABYTE } from '../api/src/platform/sizes.ts';
import { solvedCaptcha } from '../api/src/testing/captcha.ts';
import { dealerhub } from '../api/src/testing/cli.ts';
import { MP4_FILE, openContest } from '../api/src/testing/contests.ts';
import { type Installation, installationForTest, openInstallation } from '../api/src/testing/installation.ts';
import { openMailServer } from '../api/src/testing/mail-server.ts';
import { createDatabase } from '../api/src/testing/postgres.ts';
import { addProject, PDF_FILE } from '../api/src/testing/projects.ts';
import { addStores, BERLIN } from '../api/src/testing/stores.ts';
import { addPartner, addUser, PASSWORD, unique } from '../api/src/testing/users.ts';
import { prepareCluster } from './support/cluster.ts';

const SEARCH = `/v1/consumer/trader?${new URLSearchParams(BERLIN)}`;
const FORM = '/v1/trader/open/orgunit/store-locator/contact';

type Cluster = Awaited<ReturnType<typeof prepareCluster>>;

let cluster: Cluster;
let [nginx, first, second]: Cluster['first'][] = [];
let mailServer: Awaited<ReturnType<typeof openMailServer>>;
/** Seeds and inspects the cluster's database. It neither listens nor runs jobs. */
let app: Installation;

beforeAll(async () => {
  mailServer = await openMailServer();
  cluster = await prepareCluster(mailServer.url);
  ({ nginx, first, second } = cluster);
  await cluster.start();
  app = await openInstallation(cluster.env);
  await sql`
    create table fired (schedule text, at text);
    create function note_firing() returns trigger language plpgsql as $$ begin
      insert into public.fired select identifier, new.payload -> '_cron' ->> 'ts'
      from graphile_worker._private_tasks where id = new.task_id and new.payload -> '_cron' is not null;
      return new;
    end $$;
    create trigger note_firing before insert on graphile_worker._private_jobs
    for each row execute function note_firing()`.execute(app.db);
}, 600_000);
afterAll(async () => {
  await app?.close();
  await cluster?.stop();
  await mailServer?.close();
});

const rowsOf = async (query) => (await query.execute(app.db)).rows;
const times = (count, make) => Array.from({ length: count }, (_, turn) => make(turn));
const digestOf = (bytes) => createHash('sha256').update(bytes).digest('hex');
const having = (status, answers) => answers.filter((answer) => answer.status === status);

async function signedIn(role, fields) {
  const [visitor, { email }] = [cluster.newVisitor(), await addUser(app, role, fields)];
  const { body, headers } = await visitor.send(first, 'POST', '/v1/auth/login', {
    username: email,
    password: PASSWORD,
  });
  return Object.assign(visitor, { token: body.accessToken, cookie: String(headers['set-cookie']).split(';')[0] });
}

async function installer() {
  const partnerId = await addPartner(app);
  return Object.assign(await signedIn('SOLARADMIN', { partnerId }), {
    documents: `/v1/solar/projects/${(await addProject(app, partnerId, { register: false })).id}/files`,
    videos: `/v1/contests/${await openContest(app, 'AWARD')}/files?name=roof.mp4`,
  });
}

const videoOf = (size) => Buffer.concat([MP4_FILE, randomBytes(size)], size);

/** Returns the addresses that get a mail. */
async function invite(count) {
  const admin = await signedIn('ADMIN', { partnerId: await addPartner(app) });
  const people = times(count, () => ({ email: `${unique('new')}@example.com`, firstname: 'A', lastname: 'B' }));
  const answers = people.map((person) => admin.send(nginx, 'POST', '/v1/users', { ...person, roles: ['USER'] }));
  expect(having(201, await Promise.all(answers))).toHaveLength(count);
  return people.map(({ email }) => email);
}

async function expectOneMailEach(addresses) {
  const copies = () =>
    addresses.map((to) => mailServer.received.filter(({ recipients }) => recipients[0] === to).length);
  await expect.poll(copies).not.toContain(0);
  await expect.poll(() => rowsOf(sql`select id from graphile_worker.jobs where task_identifier ~ 'mail'`)).toEqual([]);
  expect(copies()).toEqual(addresses.map(() => 1));
}

test('three processes that start together on an empty database migrate it once', async () => {
  const applied = await rowsOf(sql`select name, applied_at from migrations order by name`);
  expect(applied.map(({ name }) => name)).toEqual(MIGRATIONS.map(({ name }) => name));
  expect(new Set(applied.map(({ appliedAt }) => appliedAt.getTime())).size).toBe(1);
  expect(await rowsOf(sql`select id from brands`)).toHaveLength(1);
});

test("nginx uses both servers, and its request id is the servers' too", async () => {
  const visitor = cluster.newVisitor();
  const ids = [];
  await expect
    .poll(async () => {
      ids.push((await visitor.send(nginx, 'GET', SEARCH)).headers['x-request-id']);
      return [first, second].map(({ output }) => ids.some((id) => output.includes(id)));
    })
    .toEqual([true, true]);
  await expect.poll(nginx.accessLog).toContain(ids[0]);
  expect(await nginx.accessLog()).not.toContain(visitor.address);
});

test('a session that starts on one server is renewed and ended on the other', async () => {
  const user = await signedIn('KAM');
  expect((await user.send(second, 'GET', '/v1/auth/session')).status).toBe(200);
  const renewed = await user.send(second, 'POST', '/v1/auth/refresh', undefined, { cookie: user.cookie });
  const cookie = String(renewed.headers['set-cookie']).split(';')[0];
  user.token = renewed.body.accessToken;
  expect((await user.send(first, 'GET', '/v1/auth/session')).status).toBe(200);

  expect((await user.send(second, 'POST', '/v1/auth/logout')).status).toBe(204);
  expect((await user.send(first, 'GET', '/v1/auth/session')).status).toBe(401);
  expect((await user.send(first, 'POST', '/v1/auth/refresh', undefined, { cookie })).status).toBe(401);
});

test('wrong passwords add up across servers, and block the account on both', async () => {
  const [visitor, { email }] = [cluster.newVisitor(), await addUser(app, 'KAM')];
  async function attempt(server, password) {
    const credentials = { username: email, password, captcha: await solvedCaptcha(app) };
    return (await visitor.send(server, 'POST', '/v1/auth/login', credentials)).body.code;
  }
  const codes = [];
  for (const server of times(5, () => [first, second]).flat()) codes.push(await attempt(server, 'wrong'));
  expect(codes).toEqual(times(10, () => 'bad_credentials'));
  for (const server of [first, second]) expect(await attempt(server, PASSWORD)).toBe('account_blocked');
});

test("a form's limit is exact across servers, for each address behind the proxy", async () => {
  const [eager, other] = [cluster.newVisitor(), cluster.newVisitor()];
  const answers = await Promise.all(times(40, () => eager.send(nginx, 'POST', FORM, {})));
  expect([having(400, answers).length, having(429, answers).length]).toEqual([20, 20]);
  for (const target of [nginx, first, second]) {
    expect((await eager.send(target, 'POST', FORM, {}, { 'x-forwarded-for': other.address })).status).toBe(429);
  }
  expect((await other.send(nginx, 'POST', FORM, {})).headers['x-ratelimit-remaining']).toBe('19');
  expect(JSON.stringify(await rowsOf(sql`select * from rate_counts`))).not.toContain('127.0.1.');
});

test('the general limit counts what the other server answered', async () => {
  const visitor = cluster.newVisitor();
  const used = async (server) => 1200 - (await visitor.send(server, 'GET', SEARCH)).headers['x-ratelimit-remaining'];
  // The count on the second server must come to exceed all that it was asked itself.
  let askedOfSecond = 0;
  await expect
    .poll(async () => {
      await Promise.all(times(20, () => used(first)));
      return (await used(second)) - ++askedOfSecond;
    })
    .toBeGreaterThan(100);
});

test('a change of a store, a setting or a text shows on the other server at once', async () => {
  const staff = await signedIn('RMANUFCT');
  const [id] = await addStores(app, [{ name: 'Before' }]);
  const seen = async () => [
    (await staff.send(second, 'GET', SEARCH)).body.list.map(({ displayname }) => displayname),
    (await staff.send(second, 'GET', '/v1/consumer/locator')).body.radius,
    (await staff.send(second, 'GET', '/v1/resource/bundle/widget?language=de')).body['search.submit'],
  ];
  expect(await seen()).toEqual([['Before'], 20, 'Suchen']);

  await staff.send(first, 'PATCH', `/v1/stores/${id}`, { displayname: 'After' });
  await staff.send(first, 'PATCH', '/v1/settings', { 'locator.radius': 30 });
  const text = { bundleName: 'widget', resourcekey: 'search.submit', language: 'de', resource: 'Los' };
  await staff.send(first, 'POST', '/v1/admin/properties', text);
  expect(await seen()).toEqual([['After'], 30, 'Los']);
});

test('files go in through one server and come out of the other, and touch no disk', async () => {
  const user = await installer();
  const picture = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const { url: pictureUrl } = (await user.send(first, 'POST', '/v1/images', picture)).body;
  expect((await user.send(second, 'GET', pictureUrl)).headers['content-type']).toBe('image/webp');
  expect((await user.send(second, 'GET', '/-/files/missing.webp')).status).toBe(404);

  const video = videoOf(12 * MEGABYTE + 1);
  const { url } = (await user.send(first, 'POST', user.videos, video)).body;
  expect(digestOf((await user.send(second, 'GET', url)).body)).toBe(digestOf(video));
  for (const [start, end] of [
    [4, 11],
    [MEGABYTE, 7 * MEGABYTE],
    [video.length - 1, video.length - 1],
  ]) {
    const { status, headers, body } = await user.send(nginx, 'GET', url, undefined, { range: `bytes=${start}-${end}` });
    expect([status, headers['content-range']]).toEqual([206, `bytes ${start}-${end}/${video.length}`]);
    expect(digestOf(body)).toBe(digestOf(video.subarray(start, end + 1)));
  }

  const { fileID } = (await user.send(first, 'POST', `${user.documents}?name=a.pdf`, PDF_FILE)).body;
  expect((await user.send(second, 'GET', `${user.documents}/${fileID}`)).body).toEqual(PDF_FILE);
  const [{ fileKey }] = await rowsOf(sql`select file_key from attachments where id = ${fileID}`);
  const listed = () => Readable.from(app.platform.files.list()).toArray();
  const name = `private/${fileKey.slice(0, 2)}/${fileKey}`;
  expect(await listed()).toContain(name);
  await user.send(second, 'DELETE', `${user.documents}/${fileID}`);
  await expect.poll(listed).not.toContain(name);

  for (const { dataDir } of [first, second, cluster.worker]) expect(await readdir(dataDir)).toEqual([]);
});

test('an empty file can be read, and content that fails leaves nothing in the bucket', async () => {
  const { files } = app.platform;
  await files.write('private/em/empty', Buffer.alloc(0));
  expect(await buffer((await files.open('private/em/empty')).stream)).toHaveLength(0);

  const error = new Error('The sender went away');
  async function* content() {
    yield* times(12, () => Buffer.alloc(MEGABYTE));
    throw error;
  }
  await expect(files.write('private/ha/half', content())).rejects.toBe(error);
  expect(await files.open('private/ha/half')).toBeUndefined();
  const unfinished = new ListMultipartUploadsCommand({ Bucket: cluster.env.S3_BUCKET });
  expect((await cluster.s3.client.send(unfinished)).Uploads ?? []).toEqual([]);
});

test('backup and restore move the files from a disk to a bucket', async () => {
  const { config, files } = (await installationForTest()).platform;
  await files.write('private/ab/abc', PDF_FILE);
  const { DATABASE_URL, DATA_DIR } = config;
  const backup = `${DATA_DIR}/move.tar.gz`;
  expect(await dealerhub(['backup', backup], { DATABASE_URL, DATA_DIR })).toMatchObject({ code: 0 });

  await cluster.s3.client.send(new CreateBucketCommand({ Bucket: 'moved' }));
  const empty = await createDatabase(unique(`${inject('template').name}_`));
  const target = { ...cluster.s3.env, S3_BUCKET: 'moved', DATABASE_URL: empty, DATA_DIR: `${DATA_DIR}/new` };
  expect(await dealerhub(['restore', backup], target)).toMatchObject({ code: 0 });
  const moved = await (await installationForTest(target)).platform.files.open('private/ab/abc');
  expect(await buffer(moved.stream)).toEqual(PDF_FILE);
});

test("the largest video passes nginx, and raises no server's memory by 100 MB", async () => {
  const user = await installer();
  const residentMb = async (server) =>
    (/VmRSS:\s*(\d+)/.exec(await readFile(`/proc/${server.pid()}/status`, 'utf8'))[1] * 1024) / 1e6;
  const sample = () => Promise.all([first, second].map(residentMb));
  const before = await sample();
  let rise = 0;
  const sampling = setInterval(async () => {
    const now = await sample();
    rise = Math.max(rise, now[0] - before[0], now[1] - before[1]);
  }, 10);

  const block = videoOf(MEGABYTE);
  const video = Readable.from(times(LARGEST_FILE / MEGABYTE, () => block));
  const { body } = await user.send(nginx, 'POST', user.videos, video).finally(() => clearInterval(sampling));
  console.log(`A ${LARGEST_FILE / MEGABYTE} MB upload to S3 raised the server's memory by ${Math.round(rise)} MB.`);
  expect(body.size).toBe(LARGEST_FILE);
  expect(rise).toBeLessThan(100);
});

test('each mail is sent once, though two processes run jobs', async () => {
  await expect
    .poll(() => rowsOf(sql`select id from job_runners where seen_at > now() - interval '30 s'`))
    .toHaveLength(2);
  await expectOneMailEach(await invite(20));
});

test('a server stops without a failed request, and the worker does all jobs meanwhile', async () => {
  const user = await installer();
  const slowVideo = new PassThrough();
  slowVideo.write(MP4_FILE);
  const waiting = sql`select id from contest_files where size is null`;
  const uploading = user.send(second, 'POST', user.videos, slowVideo);
  await expect.poll(() => rowsOf(waiting)).toHaveLength(1);

  const answers = [];
  let isRunning = true;
  const searching = times(4, async () => {
    // Each stays below the rate limit.
    const visitor = cluster.newVisitor();
    for (let turn = 0; isRunning && turn < 1000; turn++) answers.push(await visitor.send(nginx, 'GET', SEARCH));
  });
  await expect.poll(() => answers.length, { interval: 10 }).toBeGreaterThan(50);
  const stopping = second.stop();
  onTestFinished(() => second.start());
  await expect.poll(() => nginx.output).toContain(second.url);
  slowVideo.end();
  expect([(await uploading).status, await stopping]).toEqual([201, 0]);
  isRunning = false;
  await Promise.all(searching);
  console.log(`${answers.length} searches went through nginx while a server stopped.`);
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));

  await expectOneMailEach(await invite(3));
});

test('without the file store, files get a clear refusal and all else works, until it is back', async () => {
  const user = await installer();
  const upload = () => user.send(nginx, 'POST', `${user.documents}?name=a.pdf`, PDF_FILE);
  const { fileID } = (await upload()).body;
  const download = () => user.send(nginx, 'GET', `${user.documents}/${fileID}`);

  await cluster.s3.stop();
  try {
    const video = await user.send(nginx, 'POST', user.videos, videoOf(6 * MEGABYTE));
    for (const { status, body } of [video, await upload(), await download()]) {
      expect([status, body.code]).toEqual([503, 'file_store_unavailable']);
    }
    await expect.poll(() => first.output + second.output).toMatch(/ECONNREFUSED.*The file store failed/);
    expect((await user.send(nginx, 'GET', SEARCH)).status).toBe(200);
  } finally {
    await cluster.s3.start();
  }
  await expect.poll(async () => (await download()).body).toEqual(PDF_FILE);
  expect((await upload()).status).toBe(201);
});

test('a file store that stays silent is given up on', async () => {
  const user = await installer();
  const upload = () => user.send(nginx, 'POST', `${user.documents}?name=a.pdf`, PDF_FILE);
  const { fileID } = (await upload()).body;
  process.kill(cluster.s3.pid(), 'SIGSTOP');
  const answers = await Promise.all([upload(), user.send(nginx, 'GET', `${user.documents}/${fileID}`)]).finally(() =>
    process.kill(cluster.s3.pid(), 'SIGCONT'),
  );
  for (const { status, body } of answers) expect([status, body.code]).toEqual([503, 'file_store_unavailable']);
  await expect.poll(async () => (await upload()).status).toBe(201);
});

test('a schedule fires once, though two processes watch the clock', async () => {
  const firings = sql`select count(*)::int from fired where schedule = 'retry-webhooks' group by at`;
  await expect.poll(async () => (await rowsOf(firings)).length, { timeout: 300_000 }).toBeGreaterThan(1);
  expect(await rowsOf(sql`select schedule, at from fired group by 1, 2 having count(*) > 1`)).toEqual([]);
});
