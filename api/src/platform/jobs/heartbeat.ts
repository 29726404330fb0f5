import { sql } from 'kysely';
import type { Db } from '../database/db.ts';

declare module '../database/tables.ts' {
  interface Tables {
    jobRunners: { id: string; seenAt: Date };
  }
}

export const HEARTBEAT_MS = 10_000;

export async function beat(db: Db, id: string): Promise<void> {
  await db
    .insertInto('jobRunners')
    .values({ id, seenAt: sql`now()` })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ seenAt: sql`now()` }))
    .execute();
}

/** Frees the jobs of killed processes, which the queue alone would keep locked for four hours. */
export async function freeJobsOfSilentRunners(db: Db, silentSeconds: number): Promise<void> {
  await sql`
    with silent as (
      delete from job_runners where seen_at <= now() - make_interval(secs => ${silentSeconds}) returning id)
    select graphile_worker.force_unlock_workers(array(select id from silent))`.execute(db);
}
