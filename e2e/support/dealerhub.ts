import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const BIN = 'bin/dealerhub.js';

/** Starts the built server on an embedded database of its own. */
export async function startDealerhub(flags: string[], settings: Record<string, string> = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'dealerhub-e2e-'));
  const env = {
    PATH: process.env.PATH,
    DATA_DIR: join(folder, 'data'),
    RATE_LIMIT: 'off',
    LOG_LEVEL: 'error',
    ...settings,
  };
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0', ...flags], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');

  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.on('data', (text) => {
      const address = `${text}`.match(/running at (\S+)/)?.[1];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error('The server ended before it listened')));
  });
  const run = (...args: string[]) => promisify(execFile)(process.execPath, [BIN, ...args], { env });

  return {
    url,
    run,
    async importStores(csv: string) {
      const file = join(folder, 'stores.csv');
      await writeFile(file, csv);
      const { rejected } = JSON.parse((await run('import', 'stores', file, '--json')).stdout);
      if (rejected.length > 0) throw new Error(`Rows were rejected: ${JSON.stringify(rejected)}`);
    },
    async importPostcodes(table: string) {
      const file = join(folder, 'postcodes.txt');
      await writeFile(file, table);
      await run('import', 'postcodes', file);
    },
    async stop() {
      server.kill();
      await exited;
      await rm(folder, { recursive: true });
    },
  };
}

/** Filling a demo takes a minute, so each one starts from a copy of the run's first. */
export async function startDemo() {
  const filled = join(tmpdir(), `dealerhub-filled-${process.pid}`);
  if (!existsSync(filled)) {
    process.once('exit', () => rmSync(filled, { recursive: true, force: true }));
    await (await startDealerhub(['--demo'], { DATA_DIR: filled })).stop();
  }
  const data = await mkdtemp(join(tmpdir(), 'dealerhub-demo-'));
  await cp(filled, data, { recursive: true });
  const { url, stop } = await startDealerhub(['--demo'], { DATA_DIR: data });
  return { url, data, stop: () => stop().then(() => rm(data, { recursive: true })) };
}
