import { sql } from 'kysely';
import { townsOf } from '../features/geocoding/towns.ts';
import { saveSearchPlaces } from '../features/reports/places.ts';
import { utcDate } from '../platform/clock.ts';
import { distanceKm, type Point } from '../platform/sphere.ts';
import { DEMO_COUNTRIES } from './countries.ts';
import type { DemoWorld } from './seed-accounts.ts';

const MONTHS = 13;
const TOWNS_PER_DEALER = 0.14;
const STORES_WITH_VISITS = 80;

/** From 0 to 1, and the same for the same text. */
const lot = (text: string) => sql`(abs(hashtext(${sql.raw(text)}) % 1000) / 1000.0)`;

/** One day stands for each month. Visits grow, and are most in early summer. */
const months = (now: Date) => sql`(
  select day, (1.6 - ago * 0.05) * (1 + 0.25 * cos((extract(month from day) - 6) * pi() / 6)) as weight
  from generate_series(0, ${MONTHS - 1}::int) as ago,
    lateral (select (${utcDate(now)}::date - ago * interval '1 month')::date as day) as days) as months`;

/** In the larger towns, with a result where the brand has a store within the radius. */
async function seedSearches({ tx, now }: DemoWorld, brandId: number, radius: number): Promise<void> {
  const { rows: stores } = await sql<Point>`
    select lat, lng from stores join store_brands on store_id = id where brand_id = ${brandId} and lat is not null`.execute(
    tx,
  );
  const towns = DEMO_COUNTRIES.flatMap(({ code, dealers }) =>
    townsOf(code)
      .slice(0, dealers * TOWNS_PER_DEALER)
      .map(({ lat, lng, population }) => ({
        lat,
        lng,
        country: code,
        demand: Math.sqrt(population) / 50,
        results: stores.filter((store) => Math.abs(store.lat - lat) < 1 && distanceKm(store, { lat, lng }) <= radius)
          .length,
      })),
  );
  const { rows } = await sql<{ square: number; country: string }>`
    with towns as (
      select distinct on (1, 2) round(lat, 1) as lat, round(lng, 1) as lng, country, demand, results
      from jsonb_to_recordset(${JSON.stringify(towns)}::jsonb)
        as town (lat numeric, lng numeric, country text, demand float8, results int)
      order by 1, 2, demand desc
    ), counted as (
      insert into search_counts (day, brand_id, lat, lng, filters, results, count)
      select day, ${brandId}, lat, lng, ${JSON.stringify({ radius })}::jsonb, results,
        ceil(demand * weight * (0.5 + ${lot('concat(day, lat, lng)')}))
      from towns, ${months(now)})
    select square_at(lat, lng) as square, country from towns`.execute(tx);
  await saveSearchPlaces(tx, rows);
}

/** For the stores that have had leads. A third of the visitors come by way of the store's own page. */
async function seedVisits({ tx, now }: DemoWorld, brandId: number): Promise<void> {
  await sql`
    insert into store_event_counts (day, brand_id, store_id, kind, count)
    select day, ${brandId}::int, store_id, kind, count from
      (select store_id, least(count(*), 4) as fame from leads where brand_id = ${brandId}
        group by 1 order by 2 desc, 1 limit ${STORES_WITH_VISITS}) as visited,
      ${months(now)},
      (values ('VIEW', 6), ('CALL', 0.5), ('DIRECTIONS', 0.7), ('WEBSITE', 0.55),
        ('PAGE_VIEW', 3), ('PAGE_CALL', 0.4), ('PAGE_DIRECTIONS', 0.45), ('PAGE_WEBSITE', 0.35)) as kinds (kind, rate),
      floor(fame * rate * weight * (0.3 + ${lot('concat(day, store_id, kind)')})) as count
    where count > 0
    union all
    select (created_at at time zone 'UTC')::date, brand_id, store_id,
      case when id % 3 = 0 then 'PAGE_CONTACT' else 'CONTACT' end, count(*)
    from leads where brand_id = ${brandId} group by 1, 2, 3, 4`.execute(tx);
}

/** Installers were approved some weeks before their first project, and some of their projects began as leads. */
async function seedBeginnings({ tx }: DemoWorld): Promise<void> {
  await sql`
    update partners set created_at = first - (4 + id * 7 % 75) * interval '1 day'
    from (select installer_id, min(registered_at) as first from projects group by 1) as installers
    where id = installer_id and first is not null`.execute(tx);
  await sql`
    with won as (
      select projects.*, nextval(pg_get_serial_sequence('leads', 'id')) as new_lead_id,
        registered_at - (20 + id % 30) * interval '1 day' as sent_at
      from projects where status = 'REGISTERED' and installation_type = 'RESIDENTIAL' and id % 2 = 0 order by id
    ), sent as (
      insert into leads (id, brand_id, store_id, salutation, firstname, lastname, email, message, language, status,
        privacy_accepted_at, created_at, responded_at, updated_at)
      select new_lead_id, brand_id, (select min(id) from stores where partner_id = installer_id), 'EMPTY',
        person ->> 'firstname', person ->> 'lastname', person ->> 'email', 'Could you send us a quote for our roof?', 'en',
        'WON', sent_at, sent_at, sent_at + interval '3 hours', registered_at
      from won join consumers on consumers.id = consumer_id where person ->> 'email' is not null
      returning id)
    update projects set lead_id = new_lead_id from won join sent on sent.id = new_lead_id where projects.id = won.id`.execute(
    tx,
  );
}

export async function seedStatistics(world: DemoWorld): Promise<void> {
  await seedBeginnings(world);
  await seedSearches(world, world.home.id, 20);
  await seedSearches(world, world.solar.id, 30);
  for (const { id } of [world.home, world.solar]) await seedVisits(world, id);
}
