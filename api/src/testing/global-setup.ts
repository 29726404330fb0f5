import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { readConfig } from '../config.ts';
import { openPlatform } from '../platform/platform.ts';
import { createDatabase, dropDatabasesOf } from './postgres.ts';

/** Migrates once. Every test then starts from a copy. */
export default async function setup(project) {
  const folder = await mkdtemp(join(tmpdir(), 'dealerhub-test-'));
  const name = basename(folder).toLowerCase().replaceAll('-', '_');
  const template = { folder, name, dataDir: join(folder, 'template') };

  const platform = await openPlatform(
    readConfig({ DATA_DIR: template.dataDir, DATABASE_URL: await createDatabase(name) }),
  );
  await platform.close();
  project.provide('template', template);

  return async () => {
    await dropDatabasesOf(name);
    await rm(folder, { recursive: true });
  };
}
