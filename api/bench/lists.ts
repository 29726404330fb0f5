import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { getBrand } from '../src/core/brands.ts';
import { hashPassword } from '../src/features/accounts/passwords.ts';
import { leadsQuery } from '../src/features/leads/inbox-schemas.ts';
import { refreshListRows } from '../src/features/list-rows/refresh-list-rows.ts';
import { partnersQuery } from '../src/features/partners/list-schemas.ts';
import { storesQuery } from '../src/features/stores/list-schemas.ts';
import { createUser } from '../src/features/users/write-users.ts';
import { type Db, inTransaction } from '../src/platform/database/db.ts';
import { median, report } from './load.ts';

const TARGET_MS = 200;
const ROUNDS = 5;
const SLOWEST_SHOWN = 3;
const NEAR_BERLIN = 'near=52.52,13.405,100';

const SIGN_IN = { username: 'staff@bench.example', password: randomBytes(16).toString('hex') };

const LISTS = [
  {
    path: '/v1/stores',
    query: storesQuery,
    filters: [
      ...['q=solar', 'q=energie+berlin', 'q=S-DE-1234', 'countries=DE,AT', NEAR_BERLIN, 'tier=RCSP_GOLD'],
      ...[
        'categories=TRADER',
        'services=PICKUPSERVICE',
        'listed=true',
        'listed=false',
        'hidden=true',
        'precision=city,none',
      ],
    ],
  },
  {
    path: '/v1/partners',
    query: partnersQuery,
    filters: [
      'q=solar',
      'q=energie+berlin',
      'countries=DE,AT',
      NEAR_BERLIN,
      'tier=RCSP_GOLD',
      'active=true',
      'hasUsers=true',
    ],
  },
  { path: '/v1/leads', query: leadsQuery, filters: ['q=visitor77', 'status=NEW', 'answered=true', 'country=DE'] },
];

export async function seedStaff(db: Db): Promise<void> {
  const brand = await getBrand(db);
  const person = { firstname: 'Bench', lastname: 'Staff', language: 'en', roles: ['RMANUFCT'], brandIds: [brand.id] };
  const signIn = { email: SIGN_IN.username, passwordHash: await hashPassword(SIGN_IN.password) };
  await inTransaction(db, (tx) => createUser(tx, { ...person, ...signIn }, new Date()));
}

/** Adds a lead to each store, spread over a year, and a member of the brand's staff. */
export async function seedLists(db: Db): Promise<void> {
  const brand = await getBrand(db);
  await sql`
    insert into leads (brand_id, store_id, salutation, firstname, lastname, email, message, language, status,
      privacy_accepted_at, created_at, responded_at)
    select ${brand.id}, id, 'EMPTY', 'Alex', initcap(translate(left(md5(id::text), 8), '0123456789', 'aeioulmnrs')),
      'visitor' || id || '@example.com', 'Could you call me about a visit next week?', 'en',
      (array['NEW', 'CONTACTED', 'WON', 'LOST'])[id % 4 + 1], sent, sent,
      case when id % 4 > 0 then sent + id % 97 * interval '1 hour' end
    from stores, lateral (select now() - (id::bigint * 7919 % 525600) * interval '1 minute' as sent) as lead`.execute(
    db,
  );
  await seedStaff(db);
  await refreshListRows(db);
  await sql`vacuum analyze`.execute(db);
}

async function fetchJson(url: string, init: RequestInit): Promise<{ accessToken?: string }> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json() as Promise<object>;
}

export async function asStaff(url: string): Promise<RequestInit> {
  const login = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(SIGN_IN) };
  const { accessToken } = await fetchJson(`${url}/v1/auth/login`, login);
  return { headers: { authorization: `Bearer ${accessToken}` } };
}

export async function medianMs(url: string, init: RequestInit, rounds = ROUNDS): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    await fetchJson(url, init);
    times.push(performance.now() - start);
  }
  return Math.round(median(times));
}

/** Times a page of 20 with its total: the first, one in the middle, and the first for each order and main filter. */
export async function benchLists(url: string): Promise<void> {
  const init = await asStaff(url);

  for (const { path, query, filters } of LISTS) {
    const orders = query.shape.sortOrder
      .unwrap()
      .options.map((order) => `sortOrder=${order}${order.startsWith('DISTANCE') ? `&${NEAR_BERLIN}` : ''}`);
    const timings: { parameters: string; ms: number }[] = [];
    for (const parameters of ['offset=0', 'offset=50000', ...orders, ...filters]) {
      timings.push({ parameters, ms: await medianMs(`${url}${path}?${parameters}`, init) });
    }
    const slowest = timings.toSorted((a, b) => b.ms - a.ms).slice(0, SLOWEST_SHOWN);
    const named = slowest.map(({ parameters, ms }) => `${ms} ms for ${parameters}`).join(', ');
    report(
      `${path}: ${timings.length} queries, typically ${median(timings.map(({ ms }) => ms))} ms; slowest ${named}`,
      `at most ${TARGET_MS} ms`,
      timings.every(({ ms }) => ms <= TARGET_MS),
    );
  }
}
