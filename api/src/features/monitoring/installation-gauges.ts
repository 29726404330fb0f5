import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { Gauge, Registry } from 'prom-client';
import { MINUTE_MS } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { FAILED_JOBS } from '../../platform/jobs/failed-jobs.ts';
import { UNSENT_MAILS } from '../../platform/mail/unsent.ts';
import type { Platform } from '../../platform/platform.ts';

const DUE_JOBS = sql`graphile_worker.jobs where locked_at is null and attempts < max_attempts and run_at <= now()`;

const count = (rows: unknown) => sql`select count(*) from ${rows}`;
const age = (column: string, rows: unknown) =>
  sql`select coalesce(extract(epoch from now() - min(${sql.ref(column)})), 0) from ${rows}`;

/** Name, help and query. */
const FIGURES = [
  ['jobs_waiting', 'Jobs that are due and not yet running', count(DUE_JOBS)],
  ['jobs_oldest_waiting_seconds', 'How long the first of them has been due', age('run_at', DUE_JOBS)],
  ['jobs_failed', 'Jobs, other than mail, whose last attempt failed', count(FAILED_JOBS)],
  ['job_runners', 'Processes that run jobs', count(sql`job_runners where seen_at > now() - interval '30 seconds'`)],
  ['mails_waiting', 'Mails that are still to be sent', count(sql`${UNSENT_MAILS} where status <> 'REFUSED'`)],
  [
    'mails_oldest_waiting_seconds',
    'The age of the first of them',
    age('created_at', sql`${UNSENT_MAILS} where status <> 'REFUSED'`),
  ],
  ['mails_refused', 'Mails whose recipient was refused', count(sql`${UNSENT_MAILS} where status = 'REFUSED'`)],
  [
    'webhook_messages_waiting',
    'Webhook messages that are still to be delivered',
    count(sql`webhook_messages where next_attempt_at is not null`),
  ],
] as const;

async function countListings(db: Db): Promise<{ brand: string; listed: number }[]> {
  const { rows } = await sql<{ brand: string; listed: number }>`
    select slug as brand, count(store_id) as listed from brands
    left join listings on brand_id = brands.id and facets is not null and coalesce(listed_until > now(), true)
    group by slug`.execute(db);
  return rows;
}

/** What the database holds, and so is the same in every process. */
export function installationGauges({ db }: Platform): { registry: Registry; refresh(): Promise<void> } {
  const registry = new Registry();
  const registers = [registry];
  const figures = FIGURES.map(([name, help, query]) => ({
    gauge: new Gauge({ name: `dealerhub_${name}`, help, registers }),
    query: sql<{ value: number }>`select (${query}) as value`,
  }));
  const listings = new Gauge({ name: 'dealerhub_listings', help: 'Listed stores', labelNames: ['brand'], registers });
  // Counting reads every listing, which is too much for each scrape.
  const counted = new LRUCache({ max: 1, ttl: 5 * MINUTE_MS, fetchMethod: () => countListings(db) });

  return {
    registry,
    async refresh(): Promise<void> {
      for (const { gauge, query } of figures) gauge.set((await query.execute(db)).rows[0]?.value ?? 0);
      const brands = await counted.forceFetch('listings');
      listings.reset();
      for (const { brand, listed } of brands) listings.set({ brand }, listed);
    },
  };
}
