import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { readConfig } from '../src/config.ts';
import type { Db } from '../src/platform/database/db.ts';
import { packagePath } from '../src/platform/package-files.ts';
import { openPlatform } from '../src/platform/platform.ts';

const DATABASE = `dealerhub_bench_${process.pid}`;

export const SERVE = [packagePath('bin/dealerhub.js'), 'serve', '--port', '0'];

interface Setup {
  seed(db: Db): Promise<void>;
  smtpUrl?: string;
  /** Node's arguments. Default: the built `dealerhub serve`. */
  program?: string[];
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

/** Runs a server, whose first output names its address, for as long as `work` takes. */
export async function whileServing<Result>(
  program: string[],
  env: NodeJS.ProcessEnv,
  work: (url: string, pid: number) => Promise<Result>,
): Promise<Result> {
  const server = spawn(process.execPath, program, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const exit = once(server, 'exit');
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), exit]);
    const url = /http\S+/.exec(String(greeting))?.[0];
    if (!url || !server.pid) throw new Error(`${program.join(' ')} did not start`);
    return await work(url, server.pid);
  } finally {
    server.kill();
    await exit;
  }
}

/** Serves a new database from a process of its own, for as long as `work` takes. */
export async function withServer<Result>(
  { seed, smtpUrl, program = SERVE }: Setup,
  work: (url: string, pid: number) => Promise<Result>,
) {
  const DATABASE_URL = new URL(DATABASE, process.env.TEST_DATABASE_URL).href;
  await askPostgres(`create database ${DATABASE}`);
  return inFolder(async (folder) => {
    const env = { DATABASE_URL, DATA_DIR: folder, RATE_LIMIT: 'off', SMTP_URL: smtpUrl };
    const platform = await openPlatform(readConfig(env));
    await seed(platform.db).finally(() => platform.close());

    return whileServing(program, env, work);
  }).finally(() => askPostgres(`drop database ${DATABASE} with (force)`));
}
