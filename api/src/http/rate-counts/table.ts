import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import type { Job } from '../../platform/jobs/job.ts';

export interface Addition {
  key: string;
  count: number;
  /** How long a new window lasts, if the key has none that is open. */
  windowMs: number;
}

export interface Total {
  key: string;
  count: number;
  remainingMs: number;
}

/** It writes in key order, so that servers adding to the same rows cannot deadlock. */
export async function addRateCounts(db: Db, additions: Addition[]): Promise<Total[]> {
  const { rows } = await sql<Total>`
    insert into rate_counts as stored (key, count, ends_at)
    select key, count, now() + "windowMs" * interval '1 millisecond'
    from jsonb_to_recordset(${JSON.stringify(additions)}::jsonb) as added (key text, count int, "windowMs" int)
    order by key
    on conflict (key) do update set
      count = excluded.count + case when stored.ends_at > now() then stored.count else 0 end,
      ends_at = case when stored.ends_at > now() then stored.ends_at else excluded.ends_at end
    returning key, count, (extract(epoch from ends_at - clock_timestamp()) * 1000)::int as remaining_ms`.execute(db);
  return rows;
}

export const forgetRateCounts: Job = {
  name: 'forget-rate-counts',
  schedule: '*/10 * * * *',
  async run({ db }) {
    await sql`
      delete from rate_counts
      where key in (select key from rate_counts where ends_at <= now() for update skip locked)`.execute(db);
  },
};
