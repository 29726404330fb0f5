import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath, VERSION } from '../api/src/platform/package-files.ts';
import { startServer } from '../api/src/testing/cli.ts';

const CHECKOUT = packagePath('');

const run = async (command, args, options) =>
  (await promisify(execFile)(command, args, { maxBuffer: 2 ** 26, ...options })).stdout;

async function newProject() {
  const folder = await mkdtemp(join(tmpdir(), 'dealerhub-install-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

async function expectOnlyWhatRuns(installed) {
  const entries = await readdir(installed, { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(installed, join(entry.parentPath, entry.name)))
    .filter((name) => !name.startsWith('node_modules/'));

  expect(new Set(files.map((name) => name.split('/')[0]))).toEqual(
    new Set(['README.md', 'bin', 'deploy', 'dist', 'examples', 'locales', 'package.json']),
  );
  expect(files.filter((name) => /\.test\.|\/testing\/|\.(stamp|map|tsx?)$/.test(name))).toEqual([]);
  expect(files).toEqual(
    expect.arrayContaining([
      'dist/fonts/NotoSans-LICENSE.txt',
      'dist/fonts/NotoSansJP-LICENSE.txt',
      'dist/map/CREDITS.txt',
      'dist/places/CREDITS.txt',
      'dist/portal/assets/LICENSES.md',
      'dist/widget/assets/LICENSES.md',
    ]),
  );
}

async function expectDemoAndImportToWork(project) {
  const bin = join(project, 'node_modules/.bin/dealerhub');
  const env = { PATH: process.env.PATH, DATA_DIR: join(project, 'data') };
  const dealerhub = (...args) => run(bin, args, { cwd: project, env });
  expect(await dealerhub('--version')).toBe(`${VERSION}\n`);

  const server = await startServer(env, ['--demo'], bin);
  for (const path of ['/', '/widget.js', '/portal/', '/docs', '/openapi.yaml', '/-/examples/plain.html']) {
    expect([path, (await fetch(server.url + path)).status]).toEqual([path, 200]);
  }
  const { accounts } = JSON.parse(await readFile(join(env.DATA_DIR, 'demo.json'), 'utf8'));
  expect(server.output()).toContain(accounts[0].password);

  // No coordinates, so the store is found only if the place data was installed.
  await writeFile(join(project, 'stores.csv'), 'name,city\nInstalled Test Shop,Reykjavik\n');
  expect(JSON.parse(await dealerhub('import', 'stores', 'stores.csv', '--country', 'IS', '--json')).created).toBe(1);
  expect((await server.get('/v1/consumer/trader?lat=64.14&lng=-21.9')).list[0].displayname).toBe('Installed Test Shop');
  expect(await server.stop()).toBe(0);
}

const SOURCES = {
  async 'npm pack'(project) {
    const [{ filename }] = JSON.parse(
      await run('npm', ['pack', '--json', '--pack-destination', project], { cwd: CHECKOUT }),
    );
    return join(project, filename);
  },
  // This installs the last commit, not the working tree.
  'a git URL': async () =>
    `git+${pathToFileURL(CHECKOUT)}#${(await run('git', ['rev-parse', 'HEAD'], { cwd: CHECKOUT })).trim()}`,
};

test.each(Object.keys(SOURCES))(
  'installed from %s, it holds only what runs, serves the demo and imports',
  async (source) => {
    const project = await newProject();
    await run('npm', ['install', '--no-audit', '--no-fund', await SOURCES[source](project)], { cwd: project });
    await expectOnlyWhatRuns(join(project, 'node_modules/dealerhub'));
    await expectDemoAndImportToWork(project);
  },
  2_400_000,
);
