import { describe, expect, test, vi } from 'vitest';
import { readConfig } from '../../config.ts';
import { startServer } from '../../testing/cli.ts';
import { addFailedJob, addMail } from '../../testing/failures.ts';
import { freshEnvironment, installationForTest } from '../../testing/installation.ts';
import { addStores, namesFound } from '../../testing/stores.ts';

const METRICS_TOKEN = 'sixteen-letters-or-more';
const bearer = (token) => ({ headers: { authorization: `Bearer ${token}` } });
const scrape = async (app) => (await app.request('GET', '/-/metrics', bearer(METRICS_TOKEN))).body.split('\n');

test('metrics are off without a token, and otherwise need it', async () => {
  const without = await installationForTest();
  expect((await without.request('GET', '/-/metrics', bearer(METRICS_TOKEN))).status).toBe(404);
  expect(() => readConfig({ METRICS_TOKEN: 'secret' })).toThrow('METRICS_TOKEN: Must have at least 16 characters');
});

test('metrics count requests by their route, and show what waits and what failed', async () => {
  const app = await installationForTest({ METRICS_TOKEN });
  expect((await app.get('/-/metrics')).status).toBe(401);
  expect((await app.request('GET', '/-/metrics', bearer('another-token'))).status).toBe(401);

  await addStores(app, [{}, {}]);
  await app.runJobs();
  await namesFound(app);
  for (const path of ['/v1/leads/41', '/v1/leads/42', '/-/nothing-1', '/-/nothing-2']) await app.get(path);
  await addMail(app, { createdAt: new Date(Date.now() - 3_600_000) });
  await addMail(app, { refusedAt: new Date() });
  await addMail(app, { sentAt: new Date() });
  await addFailedJob(app, 'resume-mail');

  const lines = await scrape(app);
  expect(lines).toEqual(
    expect.arrayContaining([
      'dealerhub_http_requests_total{route="GET /v1/leads/:id",status="401"} 2',
      'dealerhub_http_requests_total{route="other",status="404"} 2',
      'dealerhub_http_request_duration_seconds_count{route="GET /v1/consumer/trader"} 1',
      'dealerhub_database_up 1',
      'dealerhub_jobs_waiting 0',
      'dealerhub_jobs_failed 1',
      'dealerhub_mails_waiting 1',
      'dealerhub_mails_refused 1',
      'dealerhub_listings{brand="default"} 2',
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
  const oldest = lines.find((line) => line.startsWith('dealerhub_mails_oldest_waiting_seconds'));
  expect(Number(oldest.split(' ')[1])).toBeGreaterThan(3500);
  expect(lines.some((line) => line.startsWith('dealerhub_database_connections{'))).toBe(
    Boolean(app.platform.config.DATABASE_URL),
  );
});

test('without its database a server is not ready, and its metrics say so', async () => {
  const app = await installationForTest({ METRICS_TOKEN });
  await addMail(app, { lastError: 'The mail server is away' });
  expect((await app.get('/-/ready')).body).toEqual({ status: 'ready' });

  const outage = vi.spyOn(app.db.getExecutor(), 'provideConnection').mockRejectedValue(new Error('Connection refused'));
  expect((await app.get('/-/ready')).body).toMatchObject({ status: 503, code: 'database_unavailable' });
  const lines = await scrape(app);
  expect(lines).toContain('dealerhub_database_up 0');
  expect(lines).not.toContain('dealerhub_mails_waiting 0');

  outage.mockRestore();
  expect((await app.get('/-/ready')).status).toBe(200);
});

test('a server that is told to stop leaves the rotation first, and answers meanwhile', async () => {
  const server = await startServer({ ...(await freshEnvironment()), DRAIN_SECONDS: '15' });
  expect(await server.get('/-/ready')).toEqual({ status: 'ready' });
  server.stop();
  await expect.poll(() => server.get('/-/ready'), { timeout: 14_000 }).toMatchObject({ code: 'shutting_down' });
  expect((await server.get('/v1/consumer/trader')).total).toBe(0);
  await server.stop('SIGKILL');
});

test('a worker with a port can be watched, and serves nothing else', async () => {
  const worker = await startServer({ ...(await freshEnvironment()), METRICS_TOKEN }, [], undefined, 'worker');
  expect(await worker.get('/-/ready')).toEqual({ status: 'ready' });
  expect(await (await fetch(`${worker.url}/-/metrics`, bearer(METRICS_TOKEN))).text()).toMatch(
    /^dealerhub_job_runners 1$/m,
  );
  expect((await fetch(`${worker.url}/v1/consumer/trader`)).status).toBe(404);
  expect(await worker.stop()).toBe(0);
});

describe('TRUST_PROXY', () => {
  test.each(['true', '1', 'nginx', '10.0.0.0/33', '0.0.0.0/0', '10.0.0.1,'])('cannot be %s', (TRUST_PROXY) => {
    expect(() => readConfig({ TRUST_PROXY })).toThrow("TRUST_PROXY: Must be the proxies' addresses or ranges");
  });

  test("only a proxy that it names gives a request's id and its visitor's address", async () => {
    const app = await installationForTest({ TRUST_PROXY: '10.0.0.0/8, ::1', RATE_LIMIT: 'on' });
    const ask = async (remoteAddress, headers) =>
      (await app.request('GET', '/v1/utils/validate-abn/1', { remoteAddress, headers })).headers;
    const idFrom = async (address, id) => (await ask(address, { 'x-request-id': id }))['x-request-id'];
    const ourOwn = /^[\da-f-]{36}$/;

    expect(await idFrom('10.1.2.3', 'proxy-id-1')).toBe('proxy-id-1');
    expect(app.logLines.at(-1)).toContain('"reqId":"proxy-id-1"');
    expect(await idFrom('::ffff:10.1.2.3', 'proxy-id-2')).toBe('proxy-id-2');
    expect(await idFrom('192.0.2.1', 'proxy-id-3')).toMatch(ourOwn);
    for (const id of ['with a space', '<b>bold</b>', 'x'.repeat(129)]) expect(await idFrom('::1', id)).toMatch(ourOwn);

    const left = async (address, visitor) =>
      Number((await ask(address, { 'x-forwarded-for': visitor }))['x-ratelimit-remaining']);
    expect(await left('10.0.0.1', '198.51.100.1')).toBe(await left('10.0.0.1', '198.51.100.2'));
    expect(await left('192.0.2.9', '198.51.100.3')).toBeGreaterThan(await left('192.0.2.9', '198.51.100.4'));
  });
});
