import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { readConfig } from '../src/config.ts';
import type { Db } from '../src/platform/database/db.ts';
import { packagePath } from '../src/platform/package-files.ts';
import { openPlatform } from '../src/platform/platform.ts';

export const SERVE = [packagePath('bin/dealerhub.js'), 'serve', '--port', '0'];

export interface Server {
  url: string;
  startUpSeconds: number;
  /** Resident memory, now or at its peak. It reads Linux's /proc. */
  megabytes(when: 'now' | 'peak'): number;
}

interface Setup {
  seed(db: Db): Promise<void>;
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

/** Runs a server, whose first output names its address, for as long as `work` takes. */
export async function whileServing<Result>(
  program: string[],
  env: NodeJS.ProcessEnv,
  work: (server: Server) => Promise<Result>,
): Promise<Result> {
  const start = performance.now();
  const child = spawn(process.execPath, program, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const exit = once(child, 'exit');
  function megabytes(when: 'now' | 'peak'): number {
    const line = when === 'now' ? /VmRSS:\s*(\d+)/ : /VmHWM:\s*(\d+)/;
    return Math.round((Number(line.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6);
  }
  try {
    const [greeting] = await Promise.race([once(child.stdout, 'data'), exit]);
    const url = /http\S+/.exec(String(greeting))?.[0];
    if (!url) throw new Error(`${program.join(' ')} did not start`);
    return await work({ url, startUpSeconds: (performance.now() - start) / 1000, megabytes });
  } finally {
    child.kill();
    await exit;
  }
}

/** Gives `work` the environment of a new, filled installation. */
export async function withInstallation<Result>(
  seed: Setup['seed'],
  work: (env: NodeJS.ProcessEnv) => Promise<Result>,
): Promise<Result> {
  const database = `dealerhub_bench_${randomBytes(4).toString('hex')}`;
  await askPostgres(`create database ${database}`);
  return inFolder(async (folder) => {
    const DATABASE_URL = new URL(database, process.env.TEST_DATABASE_URL).href;
    const env = { DATABASE_URL, DATA_DIR: folder, RATE_LIMIT: 'off' };
    const platform = await openPlatform(readConfig(env));
    await seed(platform.db).finally(() => platform.close());
    return work(env);
  }).finally(() => askPostgres(`drop database ${database} with (force)`));
}

/** Serves a new installation from a process of its own, for as long as `work` takes. */
export const withServer = <Result>(
  { seed, smtpUrl }: Setup,
  work: (server: Server) => Promise<Result>,
): Promise<Result> => withInstallation(seed, (env) => whileServing(SERVE, { ...env, SMTP_URL: smtpUrl }, work));
