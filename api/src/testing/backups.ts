import { createHash, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { sql } from 'kysely';
import { inject } from 'vitest';
import { restore } from '../cli/backup.ts';
import { readConfig } from '../config.ts';
import { inTransaction } from '../platform/database/db.ts';
import { createOwnedDatabase } from './postgres.ts';

export const scratchPath = () => join(inject('template').folder, randomBytes(6).toString('hex'));

/** The environment of an installation that was never opened. On PostgreSQL, its user is no superuser. */
export const emptyEnvironment = async () => ({
  DATA_DIR: scratchPath(),
  DATABASE_URL: await createOwnedDatabase(`${inject('template').name}_${randomBytes(6).toString('hex')}`),
});

/** Returns what the command printed. */
export async function restoreInto(env, file) {
  const printed = [];
  await restore(readConfig(env), file, { print: (text) => printed.push(text), progress() {} });
  return printed.join('\n');
}

const digest = (content) => createHash('sha256').update(content).digest('hex');

/** All that an installation holds, read without the backup's code. */
export async function everythingIn({ db, files }) {
  const everything = await inTransaction(db, async (tx) => {
    const query = async (text) => (await sql.raw(text).execute(tx)).rows;
    await query(`set local timezone = 'UTC'`);
    const tables = {};
    for (const { name } of await query(`select tablename as name from pg_tables where schemaname = 'public'`)) {
      const rows = await query(
        `select ${name === 'migrations' ? 'name' : 'whole::text'} as text from ${name} as whole`,
      );
      tables[name] = `${rows.length} rows, ${digest(
        rows
          .map(({ text }) => text)
          .sort()
          .join('\n'),
      )}`;
    }
    return {
      tables,
      keys: await query(`select conname, pg_get_constraintdef(oid), convalidated from pg_constraint
        where contype = 'f' and connamespace = 'public'::regnamespace order by 1, 2`),
      triggers: await query('select tgname, tgenabled from pg_trigger where not tgisinternal order by 1, 2'),
      sequences: await query(
        `select sequencename, last_value from pg_sequences where schemaname = 'public' order by 1`,
      ),
      jobs: await query(`select task_identifier, payload::jsonb, queue_name, job.key, job.run_at, job.attempts,
          job.max_attempts, job.last_error, job.priority
        from graphile_worker.jobs as job join graphile_worker._private_jobs using (id) order by id`),
    };
  });
  const digests = {};
  for await (const name of files.list()) digests[name] = digest(await buffer((await files.open(name)).stream));
  return { ...everything, files: digests };
}
