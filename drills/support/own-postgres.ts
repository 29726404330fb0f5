import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { freePorts } from './programs.ts';

const execute = promisify(execFile);

// Debian keeps the server's programs off the PATH.
const DEBIAN = '/usr/lib/postgresql';
const BIN = existsSync(DEBIAN) ? join(DEBIAN, `${Math.max(...readdirSync(DEBIAN).map(Number))}`, 'bin') : '';

/** A PostgreSQL server that the current test may stop and start. */
export async function startOwnPostgres() {
  const cwd = await mkdtemp(join(tmpdir(), 'dealerhub-postgres-'));
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid() === 0;
  if (isRoot) await execute('chown', ['postgres', cwd]);
  function run(program, ...args) {
    const [file, ...rest] = [...(isRoot ? ['runuser', '-u', 'postgres', '--'] : []), join(BIN, program), ...args];
    return execute(file, [...rest, '-D', 'data'], { cwd });
  }

  const [port] = await freePorts(1);
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off`;
  const start = () => run('pg_ctl', 'start', '-w', '-l', 'log', '-o', options);
  const stop = (mode) => run('pg_ctl', 'stop', '-w', '-m', mode);
  await run('initdb', '-A', 'trust', '-U', 'postgres', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  onTestFinished(async () => {
    if (existsSync(join(cwd, 'data', 'postmaster.pid'))) await stop('immediate');
    await rm(cwd, { recursive: true });
  });

  async function session(statement) {
    const client = new pg.Client(url).on('error', () => {});
    await client.connect();
    const { rows } = await client.query(statement);
    return { rows, end: () => client.end() };
  }
  async function query(statement) {
    const { rows, end } = await session(statement);
    await end();
    return rows;
  }
  return {
    url,
    start,
    /** `fast` is an orderly shutdown, and `immediate` a crash. */
    stop,
    query,
    count: async (rows) => (await query(`select count(*)::int from ${rows}`))[0].count,
    /** Makes every statement on the table wait, until the returned function is called or the server stops. */
    lock: async (table) => (await session(`begin; lock table ${table}`)).end,
  };
}
