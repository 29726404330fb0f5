// Gives names to the squares in which searches are counted, and regions to stores, from built-in data only.
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { LANGUAGES } from '../../core/languages.ts';
import { batches } from '../../platform/batches.ts';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Point } from '../../platform/sphere.ts';
import { findState } from '../geocoding/states.ts';
import { countryAt, townAround } from '../geocoding/town-around.ts';
import { nearestTown, townName } from '../geocoding/towns.ts';

/** As in the database's `square_at`. */
export const SQUARES_PER_ROW = 3601;

const centreOf = (square: number): Point => ({
  lat: (Math.floor(square / SQUARES_PER_ROW) - 900) / 10,
  lng: ((square % SQUARES_PER_ROW) - 1800) / 10,
});

const regionOf = (country: string, state?: string | null): string | null => (state ? `${country}-${state}` : null);

function placeOf(square: number, country?: string) {
  const town = country && townAround(country, centreOf(square));
  if (!town) return { square, names: 'null' };
  const names = JSON.stringify(Object.fromEntries(LANGUAGES.map((language) => [language, townName(town, language)])));
  return { square, country, region: regionOf(country, town.state), place: `${town.lat},${town.lng}`, names };
}

export async function saveSearchPlaces(db: Db, squares: { square: number; country?: string }[]): Promise<void> {
  // In one order, so that two servers cannot deadlock.
  const places = squares.toSorted((a, b) => a.square - b.square).map(({ square, country }) => placeOf(square, country));
  await db
    .insertInto('searchPlaces')
    .values(places)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function placeSearches(db: Db, { since, most }: { since?: CalendarDate; most?: number }): Promise<void> {
  // From west to east, so that few countries' towns are needed at a time.
  const { rows } = await sql<{ square: number }>`
    select square from (select distinct square from search_counts where day >= ${since ?? '-infinity'}) as searched
    where square is not null and not exists (select from search_places where square = searched.square)
    order by square % ${SQUARES_PER_ROW} limit ${most ?? null}`.execute(db);
  for (const batch of batches(rows, 100)) {
    const countries = await Promise.all(batch.map(({ square }) => countryAt(centreOf(square))));
    await saveSearchPlaces(
      db,
      batch.map(({ square }, index) => ({ square, country: countries[index] })),
    );
    await setImmediate();
  }
}

export async function placeStores(db: Db, { most }: { most?: number }): Promise<void> {
  const { rows } = await sql<Point & { id: number; square: number; country: string; state: string | null }>`
    select id, lat, lng, square_at(lat, lng) as square, country, state
    from stores left join store_regions as known on known.store_id = id
    where lat is not null and known.square is distinct from square_at(lat, lng)
    order by country, id limit ${most ?? null}`.execute(db);
  for (const batch of batches(rows)) {
    const regions = batch.map(({ id, square, country, state, ...point }) => {
      const stateId = (state && findState(country, state)) || nearestTown(country, point)?.town.state;
      return { id, square, region: regionOf(country, stateId) };
    });
    await sql`
      insert into store_regions
      select * from jsonb_to_recordset(${JSON.stringify(regions)}::jsonb) as placed (id int, square int, region text)
      where exists (select from stores where id = placed.id) order by 1
      on conflict (store_id) do update set square = excluded.square, region = excluded.region`.execute(db);
    await setImmediate();
  }
}
