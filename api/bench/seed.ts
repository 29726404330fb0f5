import { sql } from 'kysely';
import { getBrand } from '../src/core/brands.ts';
import { SOLAR } from '../src/demo/brands.ts';
import { DEMO_COUNTRIES } from '../src/demo/countries.ts';
import { Dice } from '../src/demo/dice.ts';
import { inventDealers } from '../src/demo/invent-dealers.ts';
import { type Town, townsOf } from '../src/features/geocoding/towns.ts';
import { refreshListings } from '../src/features/listings/refresh-listings.ts';
import { createPartners } from '../src/features/partners/write-partners.ts';
import { createStores } from '../src/features/stores/write-stores.ts';
import { batches } from '../src/platform/batches.ts';
import { type Db, inTransaction } from '../src/platform/database/db.ts';
import type { Point } from '../src/platform/sphere.ts';

const DEMO_DEALERS = DEMO_COUNTRIES.reduce((sum, { dealers }) => sum + dealers, 0);

/** Within a few kilometres of one of the country's 2,000 largest towns. */
function pointIn(country: string, dice: Dice): Point {
  const towns = townsOf(country);
  const { lat, lng } = towns[dice.between(0, Math.min(towns.length, 2000) - 1)] as Town;
  return { lat: lat + (dice.next() - 0.5) / 10, lng: lng + (dice.next() - 0.5) / 10 };
}

/** Where visitors search: spread like the stores. */
export function queryPoints(count: number, dice = new Dice(2)): Point[] {
  const countries = DEMO_COUNTRIES.flatMap(({ code, dealers }) => Array<string>(dealers).fill(code));
  return Array.from({ length: count }, () => pointIn(dice.pick(countries), dice));
}

/** Full store records like the demo's, shared among its countries in the same proportions. */
export async function seedStores(db: Db, total: number): Promise<void> {
  const dice = new Dice(1);
  const brand = await getBrand(db);
  const now = new Date();
  const dealers = DEMO_COUNTRIES.flatMap((country) =>
    inventDealers(country, SOLAR, Math.ceil((total * country.dealers) / DEMO_DEALERS), dice).map(
      ({ store, relation }) => ({
        ...store,
        relation,
        store: { ...store, ...pointIn(country.code, dice) },
      }),
    ),
  );
  for (const batch of batches(dealers.slice(0, total), 1000)) {
    await inTransaction(db, async (tx) => {
      const partners = await createPartners(tx, brand.id, batch, now);
      const stores = partners.map(({ id, store }) => ({ ...store, partnerId: id }));
      await refreshListings(tx, await createStores(tx, brand.id, stores, now), now);
    });
  }
}

/** Adds listings until there are `total`, as copies of the stored ones in places of their own. A search reads nothing else. */
export async function multiplyListings(db: Db, total: number): Promise<void> {
  const dice = new Dice(3);
  const { length } = await db.selectFrom('listings').select('storeId').where('facets', 'is not', null).execute();
  for (let copy = 1; copy * length < total; copy++) {
    const points = queryPoints(Math.min(length, total - copy * length), dice);
    await sql`
      insert into listings (store_id, brand_id, revision, listed_until, facets, card)
      select store_id + ${copy} * 1000000, brand_id, revision, listed_until, facets || point, card
      from (select *, row_number() over () as n from listings where store_id < 1000000 and facets is not null) as original
      join jsonb_array_elements(${JSON.stringify(points)}::jsonb) with ordinality as points (point, n) using (n)`.execute(
      db,
    );
  }
}
