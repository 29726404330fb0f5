import { sql } from 'kysely';
import type { Db } from '../src/platform/database/db.ts';
import { seedPlaces, seedPoints } from './contenders.ts';
import { benchFirstList } from './first-list.ts';
import { SERVE, whileServing, withInstallation } from './installation.ts';
import { benchLists, seedLists } from './lists.ts';
import { benchFootprint, benchSearch } from './search.ts';
import { multiplyListings, seedStores } from './seed.ts';

async function seedHundredThousand(db: Db): Promise<void> {
  await seedStores(db, 100_000);
  await seedPoints(db);
  await seedPlaces(db);
  await sql`vacuum analyze`.execute(db);
  await seedLists(db);
}

async function seedMillion(db: Db): Promise<void> {
  await seedStores(db, 10_000);
  await multiplyListings(db, 1_000_000);
  await seedPoints(db);
  await sql`vacuum analyze`.execute(db);
}

export async function benchLocator(): Promise<void> {
  console.log('Storing 100,000 stores, and a million…');
  await withInstallation(seedHundredThousand, async (small) => {
    await withInstallation(seedMillion, async (large) => {
      await benchSearch(small, large);
      await whileServing(SERVE, large, (server) => benchFootprint('a million', server));
    });
    await whileServing(SERVE, small, async (server) => {
      await benchFootprint('100,000', server);
      await benchFirstList(server.url);
      await benchLists(server.url);
    });
  });
}
