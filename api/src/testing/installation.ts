import { randomBytes } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, inject, onTestFinished } from 'vitest';
import { buildApp } from '../app.ts';
import { carryOut } from '../cli/commands.ts';
import { readConfig } from '../config.ts';
import { getBrand } from '../core/brands.ts';
import { JOBS } from '../jobs.ts';
import { inTransaction } from '../platform/database/db.ts';
import { startJobRunner } from '../platform/jobs/runner.ts';
import { createLog } from '../platform/log.ts';
import { openPlatform } from '../platform/platform.ts';
import { expectToFitContract } from './contract.ts';
import { createDatabase } from './postgres.ts';

/** The environment of a new, migrated installation. */
export async function freshEnvironment() {
  const template = inject('template');
  const id = randomBytes(6).toString('hex');
  const DATA_DIR = join(template.folder, id);
  const DATABASE_URL = await createDatabase(`${template.name}_${id}`, template.name);
  if (!DATABASE_URL) cpSync(template.dataDir, DATA_DIR, { recursive: true });
  return { DATA_DIR, DATABASE_URL };
}

/**
 * The real app on a database of its own. Every answer is checked against `openapi.yaml`. Close it in `afterAll`.
 * `prepare` gets the platform before the app is built.
 */
export async function openInstallation(env = {}, prepare = undefined) {
  const config = readConfig({ ...(await freshEnvironment()), RATE_LIMIT: 'off', ...env });
  const logLines = [];
  let fixedTime: Date | undefined;
  const platform = await openPlatform(config, {
    clock: () => fixedTime ?? new Date(),
    log: createLog('info', { write: (line) => logLines.push(line) }),
  });
  await prepare?.(platform);
  const app = await buildApp(platform);

  async function request(method, url, rest = {}) {
    const response = await app.inject({ method, url, ...rest });
    if (response.statusCode === 500) console.error(logLines.findLast((line) => line.includes('A request failed')));
    expectToFitContract(method, url, response);
    const isJson = /json/.test(response.headers['content-type'] ?? '');
    const { statusCode: status, headers, cookies, rawPayload: bytes } = response;
    return { status, headers, cookies, bytes, body: isJson ? response.json() : response.body };
  }

  return {
    platform,
    app,
    db: platform.db,
    brand: await getBrand(platform.db),
    logLines,
    request,
    get: (url, query) => request('GET', url, { query }),
    post: (url, body, query) => request('POST', url, { body, query }),
    transaction: (work) => inTransaction(platform.db, work),
    setTime(instant) {
      fixedTime = new Date(instant);
    },
    /** Runs a command's work, and returns what it printed. */
    async run(name, args) {
      const printed = [];
      await carryOut(platform, { name, args }, { print: (text) => printed.push(text), progress() {} });
      return printed.join('\n');
    },
    /** Runs queued jobs until none is due. */
    async runJobs() {
      const stop = await startJobRunner(platform, JOBS);
      const due = sql`select from graphile_worker.jobs where run_at <= now()`;
      await expect.poll(async () => (await due.execute(platform.db)).rows, { timeout: 45_000 }).toEqual([]);
      await stop();
    },
    /** The mail that was written to an address, oldest first. */
    async mailTo(address) {
      const mails = await platform.db.selectFrom('mails').select('message').orderBy('id').execute();
      return mails.map(({ message }) => message).filter(({ to }) => to === address);
    },
    async close() {
      await app.close();
      await platform.close();
    },
  };
}

export type Installation = Awaited<ReturnType<typeof openInstallation>>;

/** An installation that lasts for the current test. */
export async function installationForTest(env = {}) {
  const installation = await openInstallation(env);
  onTestFinished(() => installation.close());
  return installation;
}
