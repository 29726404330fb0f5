// Two years of a large brand, written in sets and not through the use cases. Every search and click is a row of its own.
import { sql } from 'kysely';
import { getBrand } from '../src/core/brands.ts';
import { placeSearches, placeStores } from '../src/features/reports/places.ts';
import type { Db } from '../src/platform/database/db.ts';
import { queryPoints, seedStores } from './seed.ts';

export const SIZE = {
  partners: 5000,
  projects: 100_000,
  sales: 50_000,
  leads: 50_000,
  searches: 1_000_000,
  clicks: 500_000,
};

const PLACES = 20_000;
const DAYS = 730;
const FEW = 12;

/** Numbers rows from 0 as `n`, oldest first, each with its time `at` and one of the stores. */
const spread = (count: number) => sql`(
  select n, now() - (${DAYS} - ${DAYS} * n::float8 / ${count}) * interval '1 day' as at, stores.id as store_id, partner_id
  from generate_series(0, ${count - 1}::int) as n
  join (select id, partner_id, row_number() over (order by id) - 1 as position from stores) as stores
    on position = n::bigint * 7919 % ${SIZE.partners}
  order by n) as spread`;

const statements = (brandId: number) => [
  sql`insert into products (id, brand_id, name, search_text, family, watts)
    select n, ${brandId}, 'Alpha ' || n, '', 'Family ' || n % 3, 400 from generate_series(1, ${FEW}::int) as n`,
  sql`insert into distributors (id, brand_id, name, countries, status, created_at)
    select n, ${brandId}, 'Wholesale ' || n, '{}', 'LISTED', now() from generate_series(1, ${FEW}::int) as n`,
  sql`insert into campaigns (id, brand_id, name, starts_on, reward)
    select n, ${brandId}, 'Cashback ' || n, '2020-01-01', 'CASHBACK' from generate_series(1, ${FEW}::int) as n`,
  sql`update partners set created_at = now() - interval '3 years'`,
  sql`insert into search_counts (day, brand_id, lat, lng, filters, results, count)
    select current_date - ${DAYS}::int + (n::bigint * ${DAYS} / ${SIZE.searches})::int, ${brandId}, lat, lng,
      jsonb_build_object('radius', 20 + n % 97), n % 7, 1
    from generate_series(1, ${SIZE.searches}::int) as n
    join (select row_number() over () - 1 as position, * from jsonb_to_recordset(${JSON.stringify(queryPoints(PLACES))}::jsonb)
      as point (lat numeric, lng numeric)) as points on position = n % ${PLACES}
    on conflict (day, brand_id, lat, lng, md5(filters::text), results) do nothing`,
  sql`insert into search_counts (day, brand_id, filters, results, count)
    select current_date, ${brandId}, '{}', n, 1
    from generate_series(1, ${SIZE.searches}::int - (select count(*) from search_counts)::int) as n`,
  sql`insert into store_event_counts (day, brand_id, store_id, kind, count)
    select at::date, ${brandId}, store_id,
      (array['VIEW', 'VIEW', 'VIEW', 'CALL', 'DIRECTIONS', 'PAGE_VIEW', 'PAGE_CALL'])[n % 7 + 1], 1 from ${spread(SIZE.clicks)}`,
  sql`insert into leads (id, brand_id, store_id, salutation, firstname, lastname, email, message, language,
      privacy_accepted_at, created_at, responded_at)
    select n + 1, ${brandId}, store_id, 'EMPTY', 'Alex', 'Example', 'alex@example.com', 'Could you call me about a visit?',
      'en', at, at, case when n % 5 > 0 then at end from ${spread(SIZE.leads)}`,
  sql`insert into projects (id, brand_id, installer_id, status, source, name, distributor_id, lead_id, site,
      send_to_consumer, send_to_installer, panel_count, panel_watts, created_at, updated_at, registered_at)
    select n + 1, ${brandId}, partner_id, 'REGISTERED', 'PORTAL', 'Roof ' || n, n % ${FEW} + 1,
      case when n % 4 = 0 then n / 4 + 1 end, jsonb_build_object('address', repeat('x', 250)),
      false, false, 20, 8000, at, at, at from ${spread(SIZE.projects)}`,
  sql`insert into project_models select id, id % ${FEW} + 1, panel_count, panel_watts from projects`,
  sql`insert into project_coins (project_id, brand_id, partner_id, programme_id, status, amount, held, lines, watts, counted_at)
    select id, projects.brand_id, installer_id, (select max(id) from programmes), 'GRANTED', 32000, 0,
      '[{"productID": 1, "model": "Alpha 400", "family": "Alpha", "watts": 8000, "unverifiedWatts": 0, "coinsPerKw": 4}]',
      panel_watts, registered_at from projects`,
  sql`insert into ledger_accounts (id, brand_id, partner_id, unit, programme_id, balance)
    select partner_id, brand_id, partner_id, 'COIN', programme_id, sum(amount) from project_coins group by 2, 3, 5`,
  sql`insert into ledger_entries (account_id, position, amount, balance, cause, created_at)
    select partner_id, project_id, amount, 0, 'EARNED', counted_at from project_coins`,
  sql`insert into sales (id, brand_id, campaign_id, partner_id, store_id, user_id, source, status, reward, beneficiary,
      currency, created_at, updated_at, submitted_at)
    select n + 1, ${brandId}, n % ${FEW} + 1, partner_id, store_id, (select min(id) from users), 'PORTAL',
      (array['VALID', 'READY_TO_PROCESS', 'REJECTED'])[n % 3 + 1], 'CASHBACK', 'CONSUMER', 'EUR', at, at, at
    from ${spread(SIZE.sales)}`,
  sql`insert into sale_items (sale_id, product_id, quantity, amount_minor) select id, id % ${FEW} + 1, 1, 2000 from sales`,
];

/** It needs a user. */
export async function seedReports(db: Db): Promise<void> {
  const { id: brandId } = await getBrand(db);
  await seedStores(db, SIZE.partners);
  await db.connection().execute(async (session) => {
    // Checking two million keys one by one would take most of the time.
    await sql`set session_replication_role = replica`.execute(session);
    for (const statement of statements(brandId)) await statement.execute(session);
    await sql`reset session_replication_role`.execute(session);
  });
  await placeSearches(db, {});
  await placeStores(db, {});
  await sql`vacuum analyze`.execute(db);
}
