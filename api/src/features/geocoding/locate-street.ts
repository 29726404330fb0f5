import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { DAY_MS, later } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import type { StreetAddress, StreetService } from './street-services.ts';
import type { StreetPin } from './tables.ts';

const KEEP_FOUND_DAYS = 180;
const KEEP_UNKNOWN_DAYS = 7;
const LONGEST_WAIT_MS = 8000;

/** Waits until the service may be asked, unless too many wait already. The database keeps the queue for all processes. */
async function takeTurn(db: Db, { baseUrl, pauseMs }: StreetService): Promise<boolean> {
  if (!pauseMs) return true;
  const span = (ms: number) => sql`${ms} * interval '1 millisecond'`;
  const { rows } = await sql<{ wait: number }>`
    insert into geocoder_turns as turn values (${baseUrl}, clock_timestamp() + ${span(pauseMs)})
    on conflict (service) do update set next_at = greatest(turn.next_at, clock_timestamp()) + ${span(pauseMs)}
    where turn.next_at <= clock_timestamp() + ${span(LONGEST_WAIT_MS)}
    returning (extract(epoch from next_at - clock_timestamp()) * 1000)::integer - ${pauseMs} as wait`.execute(db);
  if (rows[0]) await sleep(Math.max(0, rows[0].wait));
  return rows.length > 0;
}

async function remember(db: Db, queryHash: string, pin: StreetPin | null, now: Date): Promise<void> {
  const expiresAt = later(now, (pin ? KEEP_FOUND_DAYS : KEEP_UNKNOWN_DAYS) * DAY_MS);
  const answer = { pin: pin && JSON.stringify(pin), expiresAt };
  await db.deleteFrom('geocodedAddresses').where('expiresAt', '<=', now).execute();
  await db
    .insertInto('geocodedAddresses')
    .values({ queryHash, ...answer })
    .onConflict((conflict) => conflict.column('queryHash').doUpdateSet(answer))
    .execute();
}

/** The service's answer, from the cache if it is there. Neither the cache nor the log gets the address. */
export async function locateStreet(
  { db, clock, log }: Platform,
  service: StreetService,
  address: StreetAddress,
): Promise<StreetPin | null | 'failed'> {
  const query = JSON.stringify([service.baseUrl, address]).normalize().toLowerCase().replace(/\s+/g, ' ');
  const queryHash = createHash('sha256').update(query).digest('hex');
  const cached = await db
    .selectFrom('geocodedAddresses')
    .select('pin')
    .where('queryHash', '=', queryHash)
    .where('expiresAt', '>', clock())
    .executeTakeFirst();
  if (cached) return cached.pin;

  const fail = (reason: string): 'failed' => {
    log.warn({ reason }, 'The street geocoder gave no answer');
    return 'failed';
  };
  if (!(await takeTurn(db, service))) return fail('too many requests are waiting');
  // An error's message can quote the address or the token.
  const pin = await service.find(address).catch((error) => fail(reasonOf(error)));
  if (pin !== 'failed') await remember(db, queryHash, pin, clock());
  return pin;
}

function reasonOf({ name, code, cause }: Error & { code?: unknown; cause?: { code?: unknown } }): string {
  return [cause?.code, code].find((value) => typeof value === 'string') ?? name;
}
