import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readConfig } from '../../config.ts';
import { MIGRATIONS } from '../../migrations/migrations.ts';
import { migrate } from '../../platform/database/migrate.ts';
import { deletePrivateFile, privateFileName, savePrivateFile } from '../../platform/files/private-files.ts';
import { savePublicFile } from '../../platform/files/public-files.ts';
import { enqueue } from '../../platform/jobs/job.ts';
import { migrateJobQueue } from '../../platform/jobs/runner.ts';
import { openUnmigrated } from '../../platform/platform.ts';
import { emptyEnvironment, everythingIn, restoreInto, scratchPath } from '../../testing/backups.ts';
import {
  freshEnvironment,
  type Installation,
  installationForTest,
  openInstallation,
} from '../../testing/installation.ts';
import { addStores, namesFound } from '../../testing/stores.ts';
import { addUser, signIn } from '../../testing/users.ts';
import { createBackup } from './create-backup.ts';
import { readArchive } from './read-archive.ts';
import { writeArchive } from './write-archive.ts';

const NAME = 'Müller "&" Söhne\\n\t日本 🌞';

let source: Installation;
let user: { email: string };
let backup: string;
let saved: Awaited<ReturnType<typeof everythingIn>>;

beforeAll(async () => {
  source = await openInstallation();
  const { db, files } = source.platform;
  await addStores(source, [{ name: NAME, lat: 52.520000000000095 }]);
  user = await addUser(source, 'SYSADMIN');
  await savePrivateFile(files, randomBytes(300_000));
  await savePrivateFile(files, Buffer.alloc(0));
  await savePublicFile(files, '<svg/>', 'svg');
  await sql`
    insert into settings (key, value) values ('null', 'null'), ('exact', '[12345678901234567890.10, "a\\nb"]');
    insert into ledger_accounts (brand_id, partner_id, unit) select 1, id, 'EUR' from partners;
    insert into ledger_entries (account_id, position, amount, balance, cause, created_at)
      values (1, 1, 9007199254740993, 9007199254740993, 'TEST', '2026-01-02 03:04:05.678901+09');
    insert into postcode_tables (country, status, created_at) values ('DE', 'CURRENT', now());
    insert into postcodes select 1, n, E'two\nlines', '', null, n / 7.0, 0 from generate_series(1, 9000) as n;
    insert into store_files (brand_id, name, size, survey, expires_at) values (1, 'large', 0, '{}', 'infinity');
    insert into store_file_parts select 1, part, decode(string_agg(md5(part || '-' || n), ''), 'hex')
      from generate_series(1, 4) as part, generate_series(1, 40000) as n group by part;
    select graphile_worker.add_job('later', '{"id":7}', 'a-queue', now() + interval '1 day', job_key => 'a-key');
    select graphile_worker.permanently_fail_jobs(array[(graphile_worker.add_job('failed')).id], 'It broke')`.execute(
    db,
  );
  backup = scratchPath();
  await source.run('backup', { file: backup });
  saved = await everythingIn(source.platform);
}, 180_000);
afterAll(() => source.close());

async function fileWith(bytes) {
  const file = scratchPath();
  await writeFile(file, bytes);
  return file;
}

/** The backup with a right checksum, but with other contents. */
async function rewritten({ manifest = {}, lines = (_table, text) => text, extraEntry = undefined }) {
  const file = scratchPath();
  const contents = await readArchive(backup);
  await writeArchive(file, async (archive) => {
    await archive.addText('manifest.json', JSON.stringify({ ...contents.manifest, ...manifest }));
    await readArchive(backup, {
      rows: (table, text) => archive.addText(`tables/${table}/0.ndjson`, lines(table, text)),
    });
    await archive.addText(extraEntry ?? 'files/public/new.svg', '<svg/>');
    return contents.summary;
  });
  return file;
}

async function withPlatform(env, work) {
  const platform = await openUnmigrated(readConfig(env));
  return work(platform).finally(() => platform.close());
}

test('a restored installation holds the same, goes on working, and is not restored over', async () => {
  const env = await emptyEnvironment();
  expect(await restoreInto(env, backup)).toMatch(/^Restored the backup of 2\S+ Rows: 9\d{3}\. Jobs: 2\. Files: 3\.$/);
  await expect(restoreInto(env, backup)).rejects.toThrow(/has data.*Restore into a new data folder/);

  const restored = await installationForTest(env);
  expect(await everythingIn(restored.platform)).toEqual(saved);
  await signIn(restored, user);
  await addStores(restored, [{ name: 'New', lat: 52.6 }]);
  expect(await namesFound(restored)).toEqual([NAME, 'New']);
  await expect(sql`delete from ledger_entries`.execute(restored.db)).rejects.toThrow('never changed or deleted');
});

test('only its owner can read a backup, and large rows are spread over entries', async () => {
  expect((await stat(backup)).mode & 0o777).toBe(0o600);
  const rowsPerEntry = [];
  await readArchive(backup, {
    async rows(table, lines) {
      if (table === 'store_file_parts') rowsPerEntry.push(lines.trimEnd().split('\n').length);
    },
  });
  expect(rowsPerEntry).toEqual([2, 2]);
});

test('writes go on during a backup, which shows one moment', async () => {
  let isDone = false;
  const file = scratchPath();
  const backingUp = source.run('backup', { file }).finally(() => {
    isDone = true;
  });
  // One table comes early in the backup, and the other late.
  const addPair = sql`with early as (insert into geocoder_turns values (gen_random_uuid(), now()))
    insert into used_captchas values (gen_random_uuid(), now())`;
  let pairs = 0;
  for (; !isDone; pairs++) await addPair.execute(source.db);
  await backingUp;

  const { rows } = (await readArchive(file)).summary;
  expect(rows.used_captchas ?? 0).toBe(rows.geocoder_turns ?? 0);
  expect(pairs - (rows.used_captchas ?? 0)).toBeGreaterThan(5);
});

test('a file whose row goes during a backup is deleted after it', async () => {
  const { platform, db } = source;
  const key = await savePrivateFile(platform.files, Buffer.from('Still in the snapshot'));
  async function* list() {
    await deletePrivateFile.run(platform, { key });
    yield* platform.files.list();
  }
  expect((await createBackup({ ...platform, files: { ...platform.files, list } }, scratchPath())).files).toBe(4);

  const waiting = sql`select 1 from graphile_worker.jobs where task_identifier = ${deletePrivateFile.name}`;
  expect((await waiting.execute(db)).rows).toHaveLength(1);
  await deletePrivateFile.run(platform, { key });
  expect(await platform.files.open(privateFileName(key))).toBeUndefined();
});

test('a backup that fails leaves the earlier one, and nothing else', async () => {
  const folder = scratchPath();
  const file = join(folder, 'backup');
  await expect(source.run('backup', { file })).rejects.toThrow('cannot be written: ENOENT');
  await mkdir(folder);
  await expect(source.run('backup', { file: folder })).rejects.toThrow('it is a folder');

  await writeFile(file, 'earlier');
  const files = { ...source.platform.files, open: () => Promise.reject(new Error('The store is away')) };
  await expect(createBackup({ ...source.platform, files }, file)).rejects.toThrow('The store is away');
  expect([await readdir(folder), await readFile(file, 'utf8')]).toEqual([['backup'], 'earlier']);
});

test('an unusable file is refused before anything is opened', async () => {
  const bytes = await readFile(backup);
  const tar = gunzipSync(bytes);
  const flipped = (content, at) => Buffer.from(content).fill(content[at] ^ 1, at, at + 1);
  const pack = (content) => fileWith(gzipSync(content, { level: 0 }));
  const foreignTar = scratchPath();
  await writeArchive(foreignTar, (archive) => archive.addText('manifest.json', '{"name":"another program"}'));
  const cases = [
    [scratchPath(), 'cannot be read: ENOENT'],
    [await fileWith('name,city\n'), 'not a Dealerhub backup'],
    [await pack('-- A dump in SQL\n'.repeat(99)), 'not a Dealerhub backup'],
    [foreignTar, 'not a Dealerhub backup'],
    [await fileWith(''), /incomplete|not a Dealerhub backup/],
    [await fileWith(bytes.subarray(0, bytes.length / 2)), 'incomplete'],
    [await fileWith(bytes.subarray(0, -1)), 'incomplete'],
    [await pack(tar.subarray(0, tar.indexOf('summary.json'))), 'incomplete'],
    [await fileWith(flipped(bytes, bytes.length >> 1)), 'damaged'],
    [await fileWith(flipped(bytes, bytes.length - 6)), 'damaged'],
    [await pack(flipped(tar, tar.indexOf('It broke'))), 'checksum does not match'],
    [
      await rewritten({ manifest: { version: 2, release: '9.0.0', tables: 'other' } }),
      'later version of Dealerhub (9.0.0)',
    ],
    [await rewritten({ manifest: { migrations: ['9999-future'] } }), 'later version'],
    [await rewritten({ extraEntry: 'files/public/../../../outside.svg' }), 'no part of a backup'],
  ];
  const DATA_DIR = scratchPath();
  for (const [file, message] of cases)
    await expect(restoreInto({ DATA_DIR }, file), `${message}`).rejects.toThrow(message);
  expect(existsSync(DATA_DIR)).toBe(false);
});

test('rows that do not fit together leave nothing behind, in an installation that was only set up', async () => {
  const env = await freshEnvironment();
  const before = await withPlatform(env, everythingIn);
  const orphans = await rewritten({ lines: (table, text) => (table === 'brands' ? text.replace('"1"', '"2"') : text) });
  await expect(restoreInto(env, orphans)).rejects.toThrow(/violates foreign key.*Nothing was restored/);
  expect(await withPlatform(env, everythingIn)).toEqual(before);
});

test('an older backup is loaded into its own schema, and then migrated', async () => {
  const older = scratchPath();
  await withPlatform(await emptyEnvironment(), async (platform) => {
    await migrate(platform.db, MIGRATIONS.slice(0, 3));
    await migrateJobQueue(platform.jobPool, platform.log);
    await sql`
      insert into partners (name, country, approval, created_at) values ('Old', 'DE', 'APPROVED', now());
      create table notes_by_hand (note text); insert into notes_by_hand values ('Not ours')`.execute(platform.db);
    await enqueue(platform.db, { name: 'old' }, {});
    await createBackup(platform, older);
  });
  await expect(restoreInto(await freshEnvironment(), older)).rejects.toThrow('set up by a later version');

  const env = await emptyEnvironment();
  expect(await restoreInto(env, older)).toMatch(/^Left out.*: notes_by_hand\nRestored.*Jobs: 1/);
  const { tables, keys } = await withPlatform(env, everythingIn);
  expect([tables.partners, tables.migrations, keys]).toEqual([
    expect.stringMatching(/^1 rows/),
    saved.tables.migrations,
    saved.keys,
  ]);
});
