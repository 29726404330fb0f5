import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../api/src/config.ts';
import { openPlatform } from '../api/src/platform/platform.ts';
import { emptyEnvironment, everythingIn, scratchPath } from '../api/src/testing/backups.ts';
import { dealerhub, startServer } from '../api/src/testing/cli.ts';
import { seaweedIn } from './support/seaweed.ts';

async function succeed(args, env) {
  const { code, stdout, stderr } = await dealerhub(args, env);
  expect(code, stderr).toBe(0);
  return stdout;
}

async function contentsOf(env) {
  const platform = await openPlatform(readConfig(env));
  return everythingIn(platform).finally(() => platform.close());
}

async function signIn(server, { username, password }) {
  const headers = {};
  async function send(method, path, body) {
    const type = body && { 'content-type': 'application/json' };
    const response = await fetch(server.url + path, {
      method,
      headers: { ...headers, ...type },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    expect(response.ok, text).toBe(true);
    return /json/.test(response.headers.get('content-type')) ? JSON.parse(text) : text;
  }
  headers.authorization = `Bearer ${(await send('POST', '/v1/auth/login', { username, password })).accessToken}`;
  return send;
}

/** Serves the demo, uses it, and backs it up in the middle of writes. Returns the backup and a partner that it must hold. */
async function useAndBackUp(env, firstFolder) {
  const server = await startServer({ ...env, RATE_LIMIT: 'off' }, ['--demo']);
  const { accounts } = JSON.parse(await readFile(join(firstFolder, 'demo.json'), 'utf8'));
  const send = await signIn(
    server,
    accounts.find(({ role }) => role === 'SYSADMIN'),
  );
  expect((await server.get('/v1/consumer/trader?lat=52.5&lng=13.4')).total).toBeGreaterThan(0);
  const [certificate] = (await send('GET', '/v1/solar/certificates?brand=solvane')).list;
  expect(await send('GET', `/v1/solar/projects/${certificate.project.id}/certificate`)).toMatch(/^%PDF-/);

  const addPartner = () =>
    send('POST', '/v1/partners', { displayname: 'Drill', address: { city: 'Berlin', country: 'DE' } });
  const partner = await addPartner();
  const file = scratchPath();
  let isDone = false;
  const backingUp = succeed(['backup', file], env).finally(() => {
    isDone = true;
  });
  while (!isDone) await addPartner();
  await backingUp;

  const refusal = await dealerhub(['restore', file], env);
  expect(refusal).toMatchObject({ code: 1, stderr: expect.stringContaining('Stop its servers') });
  expect(await server.stop()).toBe(0);
  return { file, partner };
}

async function expectSound({ file, partner }, env) {
  await succeed(['restore', file], env);
  expect(await succeed(['check'], env)).toMatch(/Projects checked: [1-9].* Everything agrees/);
  const platform = await openPlatform(readConfig(env));
  const found = platform.db.selectFrom('partners').select('name').where('id', '=', partner.id).execute();
  expect(await found.finally(() => platform.close())).toEqual([{ name: 'Drill' }]);
}

async function move(from, to) {
  const file = scratchPath();
  await succeed(['backup', file], from);
  await succeed(['restore', file], to);
  const contents = await contentsOf(to);
  expect(contents).toEqual(await contentsOf(from));
  expect(Object.keys(contents.files).length).toBeGreaterThan(50);
  expect(await succeed(['check'], to)).toContain('Everything agrees');
}

test('the demo moves from the embedded database and disk to PostgreSQL and S3, and back', async () => {
  const folder = scratchPath();
  await mkdir(folder);
  const seaweed = await seaweedIn(folder);
  onTestFinished(() => seaweed.stop('SIGKILL'));
  await seaweed.start();
  const [first, last] = [{ DATA_DIR: scratchPath() }, { DATA_DIR: scratchPath() }];
  const postgres = { ...(await emptyEnvironment()), ...seaweed.env };
  expect(postgres.DATABASE_URL, 'Set TEST_DATABASE_URL').toBeDefined();

  await expectSound(await useAndBackUp(first, first.DATA_DIR), await emptyEnvironment());
  await move(first, postgres);
  await expectSound(await useAndBackUp(postgres, first.DATA_DIR), { DATA_DIR: scratchPath() });
  await move(postgres, last);
  await useAndBackUp(last, first.DATA_DIR);
});

test('a backup of a folder without a database is refused', async () => {
  const refusal = await dealerhub(['backup', scratchPath()], { DATA_DIR: scratchPath() });
  expect(refusal).toMatchObject({ code: 1, stderr: expect.stringContaining('There is no database in') });
});
