import { sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';
import { asJsonArray } from './table-rows.ts';

/** A job that is running counts as waiting, with that attempt given back. */
export async function* readJobs(tx: Tx): AsyncGenerator<{ lines: string; count: number }> {
  for (let after = 0; ; ) {
    // The queue's public view leaves out the payload.
    const { rows } = await sql<{ id: number; line: string }>`
      select id, jsonb_build_object(
        'name', job.task_identifier, 'payload', stored.payload, 'queue', job.queue_name, 'key', job.key,
        'runAt', job.run_at, 'priority', job.priority, 'maxAttempts', job.max_attempts,
        'attempts', job.attempts - (job.locked_at is not null)::integer, 'lastError', job.last_error)::text as line
      from graphile_worker.jobs as job join graphile_worker._private_jobs as stored using (id)
      where id > ${after} order by id limit 500`.execute(tx);
    const last = rows.at(-1);
    if (!last) return;
    yield { lines: rows.map(({ line }) => `${line}\n`).join(''), count: rows.length };
    after = last.id;
  }
}

/** Through the queue's public functions alone, so that its tables may change. */
export async function queueJobs(tx: Tx, lines: string): Promise<void> {
  const { rows } = await sql<{ id: number; attempts: number; lastError: string | null }>`
    select job.id, saved.attempts, saved."lastError"
    from json_to_recordset(${asJsonArray(lines)}::text::json) as saved (
        name text, payload json, queue text, key text, "runAt" timestamptz, priority integer, "maxAttempts" integer,
        attempts integer, "lastError" text),
      graphile_worker.add_job(saved.name, saved.payload, queue_name => saved.queue, job_key => saved.key,
        run_at => saved."runAt", priority => saved.priority, max_attempts => saved."maxAttempts") as job`.execute(tx);

  for (const { id, attempts, lastError } of rows) {
    const ids = sql`array[${id}::bigint]`;
    // No other function sets the error. The next one takes back the attempts that it uses up.
    if (lastError) await sql`select 1 from graphile_worker.permanently_fail_jobs(${ids}, ${lastError})`.execute(tx);
    if (lastError || attempts > 0) {
      await sql`select 1 from graphile_worker.reschedule_jobs(${ids}, attempts => ${attempts})`.execute(tx);
    }
  }
}
