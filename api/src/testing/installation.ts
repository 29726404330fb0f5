import { randomBytes } from 'node:crypto';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { buildApp } from '../app.ts';
import { carryOut } from '../cli/commands.ts';
import { readConfig } from '../config.ts';
import { getBrand } from '../core/brands.ts';
import { inTransaction } from '../platform/database/db.ts';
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
  if (!DATABASE_URL) await cp(template.dataDir, DATA_DIR, { recursive: true });
  return { DATA_DIR, DATABASE_URL };
}

/** The real app on a database of its own. Every answer is checked against `openapi.yaml`. Close it in `afterAll`. */
export async function openInstallation(env = {}, options = {}) {
  const config = readConfig({ ...(await freshEnvironment()), RATE_LIMIT: 'off', ...env });
  const logLines = [];
  let fixedTime: Date | undefined;
  const platform = await openPlatform(config, {
    clock: () => fixedTime ?? new Date(),
    log: createLog('info', { write: (line) => logLines.push(line) }),
  });
  const app = await buildApp(platform, options);

  async function request(method, url, rest = {}) {
    const response = await app.inject({ method, url, ...rest });
    expectToFitContract(method, url, response);
    const isJson = /json/.test(response.headers['content-type'] ?? '');
    return { status: response.statusCode, headers: response.headers, body: isJson ? response.json() : response.body };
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
    async close() {
      await app.close();
      await platform.close();
    },
  };
}

export type Installation = Awaited<ReturnType<typeof openInstallation>>;

/** An installation that lasts for the current test. */
export async function installationForTest(env = {}, options = {}) {
  const installation = await openInstallation(env, options);
  onTestFinished(() => installation.close());
  return installation;
}
