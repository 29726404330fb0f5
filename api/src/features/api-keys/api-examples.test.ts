// Runs the files of examples/api against a listening server.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../../../examples/api/client.ts';
import { packagePath } from '../../platform/package-files.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { keyOf } from '../../testing/integrations.ts';
import { deliver, newInstaller, solarWorld } from '../../testing/projects.ts';
import { unique } from '../../testing/users.ts';
import { startReceiver } from '../../testing/webhook-receiver.ts';
import { withSender } from '../webhooks/post-message.ts';
import { sendDueMessages } from '../webhooks/send-due-messages.ts';

const example = (name) => packagePath(`examples/api/${name}`);
const TSX = ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href];
const hasCurlAndJq = ['curl', 'jq'].every((tool) => spawnSync(tool, ['--version']).status === 0);

let app: Installation;
let installer: Awaited<ReturnType<typeof newInstaller>>;
let options: { cwd: string; env: Record<string, string> };

beforeAll(async () => {
  app = await openInstallation({ ALLOW_PRIVATE_URLS: 'on' });
  installer = await newInstaller(app, { country: 'AU' });
  const DEALERHUB_URL = await app.app.listen({ host: '127.0.0.1', port: 0 });
  const { key: DEALERHUB_KEY } = await keyOf(app, installer, ['projects:write']);
  options = {
    cwd: join(app.platform.config.DATA_DIR, '..'),
    env: { PATH: process.env.PATH, DEALERHUB_URL, DEALERHUB_KEY },
  };
});
afterAll(() => app.close());

const run = (command, args) =>
  new Promise((resolve) => {
    execFile(command, args, options, (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }));
  });

/** The example project, with this installation's distributor and panels. */
async function projectFile(fields = {}) {
  const form = {
    ...JSON.parse(await readFile(example('project.json'), 'utf8')),
    externalID: unique('crm-'),
    distributorID: (await solarWorld(app)).distributorId,
    panels: await deliver(app, 2),
    ...fields,
  };
  const path = join(options.cwd, `${form.externalID}.json`);
  await writeFile(path, JSON.stringify(form));
  const stored = async () => (await installer.get('/v1/solar/projects', { externalID: form.externalID })).body.list;
  return { ...form, path, stored };
}

const certificateOf = (id) => readFile(join(options.cwd, `certificate-${id}.pdf`), 'latin1');

test('the TypeScript example tries a project, registers it, and saves its certificate', async () => {
  const { path, stored } = await projectFile();
  const register = (...flags) => run(process.execPath, [...TSX, example('register-project.ts'), path, ...flags]);
  expect(await register('--dry-run')).toMatchObject({ stdout: 'Would register 0.8 kWp\n' });
  expect(await stored()).toEqual([]);

  expect(await register()).toMatchObject({ code: 0, stderr: '' });
  const [{ id, source }] = await stored();
  expect(source).toBe('THIRD_PARTY');
  expect(await certificateOf(id)).toMatch(/^%PDF-.*%%EOF\s*$/s);
});

test('the client throws what the server refuses, and repeats only what is safe to repeat', async () => {
  const { DEALERHUB_URL, DEALERHUB_KEY } = options.env;
  await expect(connect(DEALERHUB_URL, DEALERHUB_KEY).GET('/v1/leads')).rejects.toMatchObject({
    problem: { code: 'forbidden' },
  });

  const overloaded = await startReceiver(503, { 'retry-after': '0' });
  const post = (headers) =>
    connect(overloaded.url, 'key').POST('/v1/solar/projects', { body: { name: 'Roof' }, headers });
  await expect(post({})).rejects.toThrow('HTTP 503');
  expect(overloaded.received).toHaveLength(1);
  await expect(post({ 'idempotency-key': 'one' })).rejects.toThrow('HTTP 503');
  expect(overloaded.received.map(({ body }) => body)).toEqual(Array(6).fill('{"name":"Roof"}'));
});

test.skipIf(!hasCurlAndJq)('the curl script registers once however often it runs, and shows a refusal', async () => {
  const register = ({ path }) => run('sh', [example('register-project.sh'), path]);
  const file = await projectFile();
  const first = await register(file);
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining(`${file.externalID} is REGISTERED`) });
  expect(await register(file)).toEqual(first);
  expect(await certificateOf((await file.stored())[0].id)).toMatch(/^%PDF-/);

  const refused = await register(await projectFile({ panels: file.panels }));
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('serial_conflict') });
});

test('the receiver fetches a project once, and turns away what is not signed', async () => {
  const form = { name: 'Example', url: (await startReceiver()).url, events: ['project.registered'] };
  const { id, secret } = (await installer.post('/v1/webhooks', form)).body;
  const env = { ...options.env, WEBHOOK_SECRET: secret, PORT: '0' };
  const child = spawn(process.execPath, [...TSX, example('webhook-receiver.ts')], { env });
  onTestFinished(() => void child.kill());
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  const printed = (text) => expect.poll(() => output, { timeout: 30_000 }).toContain(text);
  await printed('Listening at');
  const [url] = /http\S+/.exec(output);
  await installer.patch(`/v1/webhooks/${id}`, { url });

  const project = await installer.register();
  await withSender(app.platform, sendDueMessages);
  await printed(`Project ${project.id} is REGISTERED`);
  const [message] = (await installer.get(`/v1/webhooks/${id}/messages`)).body.list;
  expect((await installer.post(`/v1/webhooks/${id}/messages/${message.id}/replay`)).body.responseStatus).toBe(204);
  await printed(`Project ${project.id} is up to date`);
  expect((await fetch(url, { method: 'POST', body: JSON.stringify(message.payload) })).status).toBe(401);
});
