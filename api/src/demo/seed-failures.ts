import { sql } from 'kysely';
import { brandMail } from '../core/brand-mail.ts';
import { loadSettings } from '../core/settings.ts';
import { refreshListingsOfBrand } from '../features/settings/jobs.ts';
import { HOUR_MS, later } from '../platform/clock.ts';
import type { DemoWorld } from './seed-accounts.ts';

/** A refused mail for each brand, and a job that succeeds when it is tried again. */
export async function seedFailures({ tx, config, home, solar, now }: DemoWorld): Promise<void> {
  for (const brand of [home, solar]) {
    const { brandId, ...mail } = brandMail(config, brand, await loadSettings(tx, brand.id), {
      language: 'en',
      subject: `Your access to the ${brand.name} portal`,
      intro: 'This fictional mail shows what happens to one with a mistyped address.',
      facts: [],
      closing: brand.name,
    });
    const then = later(now, -3 * HOUR_MS);
    await tx
      .insertInto('mails')
      .values({
        about: 'demo',
        brandId,
        message: JSON.stringify({ ...mail, to: `slaes@${brand.slug}-dealer.example` }),
        createdAt: then,
        triedAt: then,
        refusedAt: then,
        lastError: '550 5.1.1 No such user here (a fictional refusal)',
      })
      .execute();
  }

  const payload = JSON.stringify({ brandID: solar.id });
  const { rows } = await sql<{ id: number }>`
    select id from graphile_worker.add_job(${refreshListingsOfBrand.name}, ${payload}::json)`.execute(tx);
  await sql`select 1 from graphile_worker.permanently_fail_jobs(
    ${rows.map(({ id }) => id)}::bigint[], 'Connection terminated unexpectedly (a fictional failure)')`.execute(tx);
}
