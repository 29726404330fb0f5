import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { readConfig } from '../src/config.ts';
import { openPlatform } from '../src/platform/platform.ts';
import { benchDemoMemory } from './demo-memory.ts';
import { benchLists, seedLists } from './lists.ts';
import { benchSearch } from './search.ts';
import { seedStores } from './seed.ts';

const STORES = 100_000;
const DATABASE = `dealerhub_bench_${process.pid}`;

const serverUrl = new URL(process.env.TEST_DATABASE_URL ?? '');
const admin = new pg.Client(serverUrl.href);
await admin.connect();
await admin.query(`create database ${DATABASE}`);
const folder = await mkdtemp(join(tmpdir(), 'dealerhub-bench-'));
const env = { DATABASE_URL: new URL(DATABASE, serverUrl).href, DATA_DIR: folder, RATE_LIMIT: 'off' };

try {
  const { rows } = await admin.query('show server_version');
  console.log(
    `${cpus().length} cores (${cpus()[0]?.model}), Node ${process.version}, PostgreSQL ${rows[0].server_version}`,
  );
  console.log(`Storing ${STORES.toLocaleString('en')} stores…`);
  const platform = await openPlatform(readConfig(env));
  await seedStores(platform.db, STORES);
  await seedLists(platform.db);
  await platform.close();

  const server = fork(new URL('server.ts', import.meta.url), { env, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  const exit = once(server, 'exit');
  try {
    const [url] = await Promise.race([once(server, 'message'), exit]);
    await benchSearch(url);
    await benchLists(url);
  } finally {
    if (server.connected) server.disconnect();
    await exit;
  }
  await benchDemoMemory(join(folder, 'demo'));
} finally {
  await admin.query(`drop database ${DATABASE} with (force)`);
  await admin.end();
  await rm(folder, { recursive: true });
}
