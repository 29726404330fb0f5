import { readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Dice } from '../api/src/demo/dice.ts';
import { requestLink } from '../api/src/features/accounts/recovery.ts';
import { startServer } from '../api/src/testing/cli.ts';
import { startMailServer } from '../api/src/testing/mail-server.ts';
import { PDF_FILE } from '../api/src/testing/projects.ts';
import { addUser } from '../api/src/testing/users.ts';
import { startReceiver } from '../api/src/testing/webhook-receiver.ts';
import { emptyEnvironment, REGISTER, requestOf, setUpBusiness } from './support/business.ts';
import { startOwnPostgres } from './support/own-postgres.ts';
import { startRelay } from './support/relay.ts';
import { Workload } from './support/workload.ts';

const SEARCH = '/v1/consumer/trader?lat=52.5&lng=13.4';
const WAITING_FOR_A_LOCK = `pg_stat_activity where wait_event_type = 'Lock'`;

async function openBusiness(more) {
  const [postgres, smtp] = [await startOwnPostgres(), await startMailServer()];
  const env = await emptyEnvironment(postgres.url);
  const business = await setUpBusiness(env, more);
  const request = (path, body) => requestOf(business, path, body);
  return { postgres, smtp, business, request, env: { ...env, SMTP_URL: smtp.url } };
}

/** A receiver of `project.registered` that answers nothing until `release` is called. */
async function stalledReceiver() {
  const receiver = await startReceiver();
  receiver.status = new Promise((resolve) => {
    receiver.release = () => resolve(204);
  });
  receiver.subscribe = async (_app, administrator) => {
    const webhook = { name: 'CRM', url: receiver.url, events: ['project.registered'] };
    expect((await administrator.post('/v1/webhooks', webhook)).status).toBe(201);
  };
  return receiver;
}

function expectNotNow({ status, body, headers }, code = 'database_unavailable') {
  expect([status, body.code, headers.get('retry-after')]).toEqual([503, code, '5']);
}

const timesLogged = (server, text) => server.output().split(text).length - 1;

test('PostgreSQL crashes during a transaction and a job, and then all goes on', async () => {
  const receiver = await stalledReceiver();
  const { postgres, smtp, business, request, env } = await openBusiness(receiver.subscribe);
  const server = await startServer({ ...env, RATE_LIMIT: 'on' });
  await postgres.lock('search_counts');
  for (let count = 0; count < 3; count++) expect((await request(SEARCH)(server.url)).status).toBe(200);
  expect((await request(REGISTER, business.newProject())(server.url)).status).toBe(201);
  await expect.poll(() => receiver.received).not.toEqual([]);

  await postgres.lock('claimed_serials');
  const form = business.newProject();
  const register = request(REGISTER, form);
  const cutShort = register(server.url);
  await expect
    .poll(() => postgres.count(`${WAITING_FOR_A_LOCK} and query like '%claimed_serials%'`))
    .toBeGreaterThan(0);
  await postgres.stop('immediate');
  receiver.release();

  expectNotNow(await cutShort);
  const paths = [SEARCH, '/health-check', '/v1/solar/projects', '/v1/solar/projects?format=csv'];
  for (const path of paths) expectNotNow(await request(path)(server.url));
  await expect.poll(server.output).toContain('Failed task');
  await expect.poll(server.output).toContain('Missed a heartbeat');

  await postgres.start();
  const sinceRestart = '> pg_postmaster_start_time()';
  expect((await register(server.url)).status).toBe(201);
  expect(await postgres.count('projects')).toBe(2);
  await expect.poll(() => smtp.received.flatMap(({ recipients }) => recipients)).toContain(form.consumer.person.email);
  await expect.poll(() => postgres.count(`webhook_messages where status = 'DELIVERED'`)).toBe(2);
  await expect.poll(() => postgres.query('select sum(count)::int from search_counts')).toEqual([{ sum: 3 }]);
  await expect.poll(() => postgres.count(`job_runners where seen_at ${sinceRestart}`)).toBe(1);
  await expect.poll(() => postgres.count(`pg_stat_activity where query like 'LISTEN%'`)).toBe(1);
  const scheduled = `graphile_worker._private_known_crontabs where last_execution ${sinceRestart}`;
  await expect.poll(() => postgres.count(scheduled)).toBeGreaterThan(0);
  await expect.poll(() => postgres.count('graphile_worker.jobs')).toBe(0);
  expect(await server.stop()).toBe(0);
});

test('restarts of PostgreSQL under load lose and double nothing', async () => {
  const { postgres, smtp, business, env } = await openBusiness();
  const server = await startServer(env);
  const workload = new Workload(business, new Dice(20_260_501));
  workload.url = server.url;
  workload.start();
  for (const mode of ['fast', 'immediate', 'fast', 'immediate']) {
    await workload.nextWrites(15);
    const retriesBefore = workload.retries;
    await postgres.stop(mode);
    await expect.poll(() => workload.retries).toBeGreaterThan(retriesBefore + 5);
    await postgres.start();
  }
  await workload.finish(smtp);
  expect(await server.stop()).toBe(0);
  await workload.expectEachWriteOnce(env);
  expect(workload.figures(smtp)).toMatchObject({ secondCopies: 0 });
});

test('a database that hangs holds no request for ever, and servers do not take each other for dead', async () => {
  const { postgres, smtp, business, request, env } = await openBusiness();
  const relays = [await startRelay(postgres.url), await startRelay(postgres.url)];
  const servers = [];
  for (const relay of relays) servers.push(await startServer({ ...env, DATABASE_URL: relay.url, RATE_LIMIT: 'on' }));
  const [early, late] = servers;

  const unlock = await postgres.lock('claimed_serials');
  const form = business.newProject();
  const register = request(REGISTER, form);
  const cutShort = register(early.url);
  await expect.poll(() => postgres.count(WAITING_FOR_A_LOCK)).toBeGreaterThan(0);
  for (const relay of relays) relay.freeze();
  await unlock();
  for (const answer of await Promise.all([cutShort, request(SEARCH)(late.url)])) expectNotNow(answer);
  await expect.poll(() => timesLogged(early, 'Missed a heartbeat')).toBeGreaterThan(1);

  await postgres.query(`update job_runners set seen_at = now() - interval '1 hour'`);
  relays[0].thaw();
  await expect.poll(async () => (await register(early.url)).status).toBe(201);
  const beats = new Set();
  const noteBeat = async () => {
    const recent = await postgres.query(
      `select seen_at::text from job_runners where seen_at > now() - interval '9 min'`,
    );
    for (const { seen_at } of recent) beats.add(seen_at);
    return beats.size;
  };
  await expect.poll(noteBeat).toBeGreaterThan(1);
  expect(await postgres.count('job_runners')).toBe(2);

  relays[1].thaw();
  await expect.poll(async () => (await request(SEARCH)(late.url)).status).toBe(200);
  await expect.poll(() => smtp.received.flatMap(({ recipients }) => recipients)).toContain(form.consumer.person.email);
  expect(await postgres.count('projects')).toBe(1);
});

test('a full pool answers 503, a slow statement is left alone, and a dead connection is cut', async () => {
  const { postgres, request, env } = await openBusiness();
  const relay = await startRelay(postgres.url);
  const server = await startServer({ ...env, DATABASE_URL: relay.url });
  const list = () => request('/v1/vouchers')(server.url);

  let unlock = await postgres.lock('api_keys');
  const answers = Array.from({ length: 20 }, list);
  expectNotNow(await Promise.race(answers));
  await expect
    .poll(() => postgres.count(`${WAITING_FOR_A_LOCK} and query_start < now() - interval '20 s'`))
    .toBeGreaterThan(5);
  await unlock();
  expect(new Set((await Promise.all(answers)).map(({ status }) => status))).toEqual(new Set([200, 503]));
  expect(server.output()).not.toContain('went silent');

  unlock = await postgres.lock('api_keys');
  const neverAnswered = list();
  await expect.poll(() => postgres.count(WAITING_FOR_A_LOCK)).toBe(1);
  relay.freeze();
  relay.thaw();
  await unlock();
  expectNotNow(await neverAnswered);
  await expect.poll(async () => (await list()).status).toBe(200);
});

test('a mail server and a webhook receiver that stall hold up no other job, and get everything later', async () => {
  const receiver = await stalledReceiver();
  const users = [];
  const { postgres, smtp, business, request, env } = await openBusiness(async (app, administrator) => {
    await receiver.subscribe(app, administrator);
    for (let count = 0; count < 10; count++) users.push(await addUser(app, 'SOLARMANUFCT'));
    for (const { email } of users) await app.transaction((tx) => requestLink(tx, email, 'recovery'));
  });
  const relay = await startRelay(smtp.url);
  relay.freeze();
  const server = await startServer({ ...env, SMTP_URL: relay.url });

  const forms = Array.from({ length: 7 }, business.newProject);
  for (const form of forms) expect((await request(REGISTER, form)(server.url)).status).toBe(201);
  await expect.poll(() => receiver.received).not.toEqual([]);
  const [other] = await postgres.query(`select id from graphile_worker.add_job('forget-old-idempotency-keys')`);
  await expect.poll(() => postgres.count(`graphile_worker.jobs where id = ${other.id}`)).toBe(0);
  expect(await postgres.count('mails where tried_at is not null and last_error is null')).toBeLessThanOrEqual(2);
  await expect.poll(() => postgres.count(`webhook_messages where failure = 'TIMEOUT'`)).toBeGreaterThan(0);
  await expect.poll(() => postgres.count(`mails where last_error like '%Greeting never received%'`)).toBeGreaterThan(0);
  receiver.release();

  relay.stop();
  await expect.poll(() => postgres.count('mails where last_error is null')).toBe(0);
  await expect.poll(() => postgres.count(`mails where last_error like '%ECONNREFUSED%'`)).toBeGreaterThan(0);
  // As after an outage of hours.
  await postgres.query(`update graphile_worker._private_jobs set run_at = now() + interval '6 hours', attempts = 12
    where last_error like 'The mail server%'`);
  relay.thaw();
  await relay.start();

  await expect.poll(() => postgres.count('mails where sent_at is null')).toBe(0);
  const recipients = smtp.received.flatMap((mail) => mail.recipients);
  const everyone = [...users, ...forms.map(({ consumer }) => consumer.person)].map(({ email }) => email);
  expect(recipients.filter((address) => everyone.includes(address)).sort()).toEqual(everyone.sort());
  const delivered = () => postgres.count(`webhook_messages where status = 'DELIVERED'`);
  await expect.poll(delivered, { timeout: 480_000 }).toBe(forms.length);
  expect(await server.stop()).toBe(0);
});

test('a failing disk refuses files, stores nothing by halves, and takes the same request afterwards', async () => {
  const { postgres, business, request, env } = await openBusiness();
  const server = await startServer(env);
  const { body: project } = await request(REGISTER, business.newProject())(server.url);
  const files = `/v1/solar/projects/${project.id}/files`;
  const { body: first } = await request(`${files}?name=first.pdf`, PDF_FILE)(server.url);
  const [download, upload] = [request(`${files}/${first.fileID}`), request(`${files}?name=second.pdf`, PDF_FILE)];

  const folder = join(env.DATA_DIR, 'files');
  await rename(folder, `${folder}-away`);
  await writeFile(folder, '');
  for (const send of [download, upload]) expectNotNow(await send(server.url), 'file_store_unavailable');
  expect(await postgres.count('attachments')).toBe(1);
  expect((await request(REGISTER, business.newProject())(server.url)).status).toBe(201);

  await rm(folder);
  await rename(`${folder}-away`, folder);
  expect((await download(server.url)).body).toEqual(PDF_FILE);
  expect([(await upload(server.url)).status, (await upload(server.url)).status]).toEqual([201, 201]);
  expect(await postgres.count('attachments')).toBe(2);
  // The repeat's copy goes after an hour.
  await postgres.query('update graphile_worker._private_jobs set run_at = now()');
  const entries = () => readdir(folder, { recursive: true, withFileTypes: true });
  await expect.poll(async () => (await entries()).filter((entry) => entry.isFile())).toHaveLength(2);
});
