import { sql } from 'kysely';
import type { Db } from '../database/db.ts';
import type { Platform } from '../platform.ts';

/** Slow or outside work. Jobs run in any order, perhaps twice. Queued jobs outlive a release, so names and payloads stay. */
export interface Job<Payload = never> {
  name: string;
  /** A cron pattern in UTC, for a job that needs no payload. */
  schedule?: string;
  /** Jobs that name the same queue run one at a time, so that long ones leave workers free for the rest. */
  queue?(payload: Payload): string;
  run(platform: Platform, payload: Payload): Promise<void>;
}

/** Queues a job with the caller's transaction. A waiting job with the same `key` is replaced. */
export async function enqueue<Payload>(
  db: Db,
  job: Omit<Job<Payload>, 'run'>,
  payload: Payload,
  key?: string,
  runAt?: Date,
): Promise<void> {
  await sql`select 1 from graphile_worker.add_job(
    ${job.name}, ${JSON.stringify(payload)}::json, queue_name => ${job.queue?.(payload) ?? null},
    job_key => ${key ? `${job.name}:${key}` : null}, run_at => ${runAt ?? null})`.execute(db);
}

/** Calls off the waiting job with this key. */
export async function dequeue(db: Db, job: Pick<Job, 'name'>, key: string): Promise<void> {
  await sql`select 1 from graphile_worker.remove_job(${`${job.name}:${key}`})`.execute(db);
}
