import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readArchive } from '../../api/src/features/backup/read-archive.ts';
import { packagePath, VERSION } from '../../api/src/platform/package-files.ts';
import { emptyEnvironment, restoreInto, scratchPath } from '../../api/src/testing/backups.ts';
import { contract } from '../../api/src/testing/contract.ts';
import { installationForTest } from '../../api/src/testing/installation.ts';
import { addStores, namesFound } from '../../api/src/testing/stores.ts';
import { clientWith } from '../../api/src/testing/users.ts';
import { breakingChanges } from './breaking-changes.ts';
import { fingerprint } from './fingerprint.ts';
import { publicNames } from './public-names.ts';

/** Reported changes to the API that break nobody, such as a looser pattern. Say why beside each. */
const HARMLESS_CHANGES: string[] = [];

/** Tables and sequences that a later migration rewrites on purpose. That migration needs a test of its own. */
const REWRITTEN: string[] = [];

const RELEASES = existsSync(packagePath('releases')) ? readdirSync(packagePath('releases')) : [];

test('this version has its release files: see docs/releasing.md', () => {
  expect(RELEASES).toContain(VERSION);
});

describe.each(RELEASES.filter((name) => /^\d/.test(name)))('what %s promised', (version) => {
  const path = (name) => packagePath(`releases/${version}/${name}`);
  const readJson = (name) => JSON.parse(readFileSync(path(name), 'utf8'));

  async function expectWholeAndWorking(env) {
    const saved = readJson('data.json');
    const { manifest } = await readArchive(path('backup.tar.gz'));
    const app = await installationForTest(env);
    app.setTime(manifest.createdAt);

    const tables = manifest.tables.filter(({ name }) => !REWRITTEN.includes(name));
    const found = new Set(await fingerprint(app.platform, tables));
    expect(saved.fingerprint.filter((line) => !found.has(line) && !REWRITTEN.includes(line.split(' ')[1]))).toEqual([]);

    expect(await app.run('check', {})).toContain('Everything agrees');
    const admin = clientWith(app, (await app.post('/v1/auth/login', saved.signIn)).body.accessToken);
    const { projectId } = await app.db
      .selectFrom('certificates')
      .select('projectId')
      .where('status', '=', 'VALID')
      .executeTakeFirst();
    expect((await admin.get(`/v1/solar/projects/${projectId}/certificate`)).body.slice(0, 5)).toBe('%PDF-');
    await addStores(app, [{ name: 'Added later' }]);
    expect(await namesFound(app)).toEqual(expect.arrayContaining(['Added later', 'Example Solar Berlin']));
  }

  test('its backup restores', async () => {
    const env = await emptyEnvironment();
    await restoreInto(env, path('backup.tar.gz'));
    await expectWholeAndWorking(env);
  });

  test('its embedded data folder opens', async () => {
    const DATA_DIR = scratchPath();
    mkdirSync(DATA_DIR);
    const input = brotliDecompressSync(readFileSync(path('data-folder.tar.br')));
    execFileSync('tar', ['-x', '-f', '-', '-C', DATA_DIR], { input });
    await expectWholeAndWorking({ DATA_DIR, DATABASE_URL: undefined });
  });

  test('openapi.yaml breaks none of its clients', () => {
    const released = JSON.parse(gunzipSync(readFileSync(path('openapi.json.gz'))).toString());
    expect(breakingChanges(released, contract).filter((change) => !HARMLESS_CHANGES.includes(change))).toEqual([]);
  });

  test('its migrations are unchanged and come first, and none of its names is gone', () => {
    const [released, current] = [readJson('names.json'), publicNames()];
    expect(current.migrations.slice(0, released.migrations.length)).toEqual(released.migrations);
    const gone = Object.entries(released).flatMap(([kind, names]) =>
      names.filter((name) => !current[kind]?.includes(name)).map((name) => `${kind}: ${name}`),
    );
    expect(gone).toEqual([]);
  });
});
