import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { readConfig } from '../src/config.ts';
import type { Db } from '../src/platform/database/db.ts';
import { openPlatform } from '../src/platform/platform.ts';

const DATABASE = `dealerhub_bench_${process.pid}`;

interface Setup {
  seed(db: Db): Promise<void>;
  /** With a mail server, the jobs run too. */
  smtpUrl?: string;
}

export async function askPostgres(statement: string): Promise<Record<string, string>[]> {
  const admin = new pg.Client(process.env.TEST_DATABASE_URL);
  await admin.connect();
  return (await admin.query(statement).finally(() => admin.end())).rows;
}

export async function inFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'dealerhub-bench-'));
  return work(folder).finally(() => rm(folder, { recursive: true }));
}

/** Serves a new database from a process of its own, for as long as `work` takes. */
export async function withServer<Result>(
  { seed, smtpUrl }: Setup,
  work: (url: string, pid: number) => Promise<Result>,
) {
  const DATABASE_URL = new URL(DATABASE, process.env.TEST_DATABASE_URL).href;
  await askPostgres(`create database ${DATABASE}`);
  return inFolder(async (folder) => {
    const env = { DATABASE_URL, DATA_DIR: folder, RATE_LIMIT: 'off', SMTP_URL: smtpUrl };
    const platform = await openPlatform(readConfig(env));
    await seed(platform.db).finally(() => platform.close());

    const args = smtpUrl ? ['--jobs'] : [];
    const server = fork(new URL('server.ts', import.meta.url), args, {
      env,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const exit = once(server, 'exit');
    try {
      const [url] = await Promise.race([once(server, 'message'), exit]);
      return await work(url, server.pid as number);
    } finally {
      if (server.connected) server.disconnect();
      await exit;
    }
  }).finally(() => askPostgres(`drop database ${DATABASE} with (force)`));
}
