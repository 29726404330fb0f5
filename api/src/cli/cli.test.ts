import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { dealerhub, startServer } from '../testing/cli.ts';
import { freshEnvironment } from '../testing/installation.ts';
import { createDatabase } from '../testing/postgres.ts';

async function storeList(name) {
  const file = join(inject('template').folder, `${name}.csv`);
  await writeFile(file, `name,lat,lng\n${name},52.52,13.405\n`);
  return file;
}

test('an import while the server runs shows in the next search, however deep the data folder lies', async () => {
  const fresh = await freshEnvironment();
  const env = { ...fresh, DATA_DIR: join(`${fresh.DATA_DIR}-new`, 'deep'.repeat(40)) };
  const server = await startServer(env);
  expect((await server.get('/v1/consumer/trader')).total).toBe(0);

  const imported = await dealerhub(['import', 'stores', await storeList('Live'), '--country', 'DE', '--json'], env);
  expect([imported.code, JSON.parse(imported.stdout).created]).toEqual([0, 1]);
  expect((await server.get('/v1/consumer/trader?lat=52.5&lng=13.4')).list).toMatchObject([{ displayname: 'Live' }]);

  const refused = await dealerhub(['settings', 'list', '--brand', 'nobody'], env);
  expect(refused).toEqual({ code: 1, stdout: '', stderr: 'There is no brand "nobody".\n' });
  expect(await server.stop()).toBe(0);
});

test('one embedded database has one server, and outlasts its killing', async () => {
  const env = { DATA_DIR: (await freshEnvironment()).DATA_DIR };
  const server = await startServer(env);
  expect(await dealerhub(['serve', '--port', '0'], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is using'),
  });

  await dealerhub(['brands', 'add', 'kept', 'Kept'], env);
  await server.stop('SIGKILL');
  expect((await dealerhub(['brands', 'list'], env)).stdout).toContain('kept\tKept');
});

test('--demo leaves a real installation alone, and does not open its mail', async () => {
  const env = await freshEnvironment();
  await dealerhub(['import', 'stores', await storeList('Real'), '--country', 'DE'], env);
  const server = await startServer(env, ['--demo']);
  expect((await server.get('/v1/consumer/trader')).total).toBe(1);
  expect((await server.get('/-/mailbox')).status).toBe(404);
});

test('every fault of the configuration is named before anything starts', async () => {
  const { code, stderr } = await dealerhub(['serve'], {
    PORT: 'eighty',
    PUBLIC_URL: 'https://example.com/sub',
    MAPBOX_TOKEN: 'sk.secret',
  });
  expect(code).toBe(1);
  expect(stderr.match(/^ {2}\w+/gm)).toEqual(['  PORT', '  PUBLIC_URL', '  MAPBOX_TOKEN']);
  expect(stderr).not.toContain('sk.secret');
});

test('commands that start together on a new database all get their turn', async () => {
  const { folder, name } = inject('template');
  const env = { DATA_DIR: join(folder, 'together'), DATABASE_URL: await createDatabase(`${name}_together`) };
  const results = await Promise.all(['a', 'b', 'c'].map((slug) => dealerhub(['brands', 'add', slug, slug], env)));
  expect(results.map(({ code }) => code)).toEqual([0, 0, 0]);
});
