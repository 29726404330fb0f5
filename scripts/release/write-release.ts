// Writes releases/<version>/, which later code is tested against. See docs/releasing.md.
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parse } from 'yaml';
import { readConfig } from '../../api/src/config.ts';
import { createBackup } from '../../api/src/features/backup/create-backup.ts';
import { readArchive } from '../../api/src/features/backup/read-archive.ts';
import { packagePath, VERSION } from '../../api/src/platform/package-files.ts';
import { openPlatform } from '../../api/src/platform/platform.ts';
import { fingerprint } from './fingerprint.ts';
import { closeAndPack } from './pack-data-folder.ts';
import { publicNames } from './public-names.ts';
import { fillWithSampleData } from './sample-data.ts';

const target = packagePath(`releases/${VERSION}`);
if (existsSync(target)) {
  console.error(`releases/${VERSION} exists, and a release is never rewritten. Raise the version in package.json.`);
  process.exit(1);
}

const scratch = await mkdtemp(join(tmpdir(), 'dealerhub-release-'));
const [dataDir, draft] = [join(scratch, 'data'), join(scratch, 'release')];
await mkdir(draft);
const writeJson = (name: string, value: object): Promise<void> =>
  writeFile(join(draft, name), `${JSON.stringify(value, null, 2)}\n`);

await writeJson('names.json', publicNames());
const description = parse(await readFile(packagePath('openapi.yaml'), 'utf8'));
await writeFile(join(draft, 'openapi.json.gz'), gzipSync(JSON.stringify(description), { level: 9 }));

const platform = await openPlatform(readConfig({ DATA_DIR: dataDir, LOG_LEVEL: 'error' }));
const signIn = await fillWithSampleData(platform);
await createBackup(platform, join(draft, 'backup.tar.gz'));
const { manifest, summary } = await readArchive(join(draft, 'backup.tar.gz'));
await writeJson('data.json', { signIn, fingerprint: await fingerprint(platform, manifest.tables) });
await writeFile(join(draft, 'data-folder.tar.br'), await closeAndPack(platform));

await cp(draft, target, { recursive: true });
await rm(scratch, { recursive: true });
const filled = Object.values(summary.rows).filter((count) => count > 0).length;
console.log(`Wrote releases/${VERSION}, with rows in ${filled} of ${manifest.tables.length} tables.`);
