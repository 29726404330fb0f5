import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Dice } from '../api/src/demo/dice.ts';
import { packagePath } from '../api/src/platform/package-files.ts';
import { dealerhub, startServer } from '../api/src/testing/cli.ts';
import { startMailServer } from '../api/src/testing/mail-server.ts';
import { emptyEnvironment, setUpBusiness } from './support/business.ts';
import { startOwnPostgres } from './support/own-postgres.ts';
import { Workload } from './support/workload.ts';

const KILLS = Number(process.env.DRILL_KILLS ?? 30);
const SEED = Number(process.env.DRILL_SEED ?? 20_260_501);

/** Each gives an environment, and a way to see that a process started after an instant has reached the database. */
const DATABASES = {
  async embedded() {
    const env = await emptyEnvironment();
    const lock = join(env.DATA_DIR, 'database.lock');
    return { env, isOpenedSince: (instant) => statSync(lock, { throwIfNoEntry: false })?.mtime > instant };
  },
  async PostgreSQL() {
    const postgres = await startOwnPostgres();
    const sessions = `pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()`;
    const isOpenedSince = async (instant) =>
      (await postgres.count(`${sessions} and backend_start > '${instant.toISOString()}'`)) > 0;
    return { env: await emptyEnvironment(postgres.url), isOpenedSince };
  },
};

async function killWhileStarting({ env, isOpenedSince }, afterMs) {
  const start = new Date();
  const command = [packagePath('bin/dealerhub.js'), 'serve', '--port', '0'];
  const child = spawn(process.execPath, command, { env, stdio: 'ignore' });
  const exit = once(child, 'exit');
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(() => isOpenedSince(start), { interval: 100 }).toBe(true);
  await setTimeout(afterMs);
  child.kill('SIGKILL');
  expect(await exit).toEqual([null, 'SIGKILL']);
}

describe.each(Object.keys(DATABASES))('%s', (name) => {
  /** Ends one server after another while clients write, and then checks what is stored and mailed. */
  async function underLoad(signals, load) {
    const [database, smtp, dice] = [await DATABASES[name](), await startMailServer(), new Dice(SEED)];
    const { env } = database;
    const workload = new Workload(await setUpBusiness(env), new Dice(SEED + 1));
    env.SMTP_URL = smtp.url;
    workload.start(load);

    for (const signal of signals) {
      if (signal === 'SIGKILL at the start') {
        await killWhileStarting(database, dice.next() * 1000);
        continue;
      }
      const server = await startServer(env);
      workload.url = server.url;
      await workload.nextWrites(dice.between(1, 12));
      await setTimeout(dice.next() * 100);
      expect(await server.stop(signal), server.output().slice(-2000)).toBe(signal === 'SIGTERM' ? 0 : null);
      workload.url = undefined;
      expect(server.output().match(/.*"level":"error".*/g)).toBeNull();
    }

    const server = await startServer(env);
    workload.url = server.url;
    await workload.finish(smtp);
    expect(await server.stop()).toBe(0);
    await workload.expectEachWriteOnce(env);
    return workload.figures(smtp);
  }

  test(`after ${KILLS} kills, each acknowledged write is there once and its mail has arrived`, async () => {
    const signals = Array.from({ length: KILLS }, (_, n) => (n % 5 === 1 ? 'SIGKILL at the start' : 'SIGKILL'));
    console.info(name, JSON.stringify(await underLoad(signals, { withLargeUpload: true })));
  }, 3_600_000);

  test('SIGTERM under load ends in good order, and mails nothing twice', async () => {
    expect(await underLoad(Array(Math.ceil(KILLS / 10)).fill('SIGTERM'))).toMatchObject({ secondCopies: 0 });
  });

  test('a first start that was killed is finished by the next', async () => {
    const [database, dice] = [await DATABASES[name](), new Dice(SEED)];
    for (let kills = 0; kills < KILLS / 10; kills++) await killWhileStarting(database, dice.next() * 2000);
    expect(await dealerhub(['brands', 'list'], database.env)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('default'),
    });
  });
});
