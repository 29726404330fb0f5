import { type GeneratedAlways, sql } from 'kysely';
import { z } from 'zod';
import { type CalendarDate, utcDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { deleteInBatches } from '../../platform/database/delete-in-batches.ts';
import type { Json } from '../../platform/database/tables.ts';

export const STORE_EVENTS = ['VIEW', 'CALL', 'DIRECTIONS', 'WEBSITE'] as const;

type Visit = (typeof STORE_EVENTS)[number] | 'CONTACT';

export const eventSource = z
  .enum(['LOCATOR', 'DEALER_PAGE'])
  .optional()
  .describe('Where the visitor was. Default: `LOCATOR`');

/** What happens on a store's own page is counted apart from the locator. */
export const kindFrom = (source: z.infer<typeof eventSource>, kind: Visit): StoreEventCount['kind'] =>
  source === 'DEALER_PAGE' ? `PAGE_${kind}` : kind;

export interface SearchCount {
  day: CalendarDate;
  brandId: number;
  lat: number | null;
  lng: number | null;
  filters: object;
  results: number;
  count: number;
}

export interface StoreEventCount {
  day: CalendarDate;
  brandId: number;
  storeId: number;
  kind: Visit | `PAGE_${Visit}`;
  count: number;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    searchCounts: Omit<SearchCount, 'filters'> & {
      filters: Json<object>;
      /** The number of the square at `lat` and `lng`. */
      square: GeneratedAlways<number | null>;
      /** Nothing was found around a place, and no word or filter is to blame. */
      unmet: GeneratedAlways<boolean>;
    };
    storeEventCounts: StoreEventCount;
  }
}

// Both write in key order, so that servers adding to the same rows cannot deadlock.

export async function addSearchCounts(db: Db, counts: SearchCount[]): Promise<void> {
  await sql`
    insert into search_counts (day, brand_id, lat, lng, filters, results, count)
    select * from jsonb_to_recordset(${JSON.stringify(counts)}::jsonb)
      as counted (day date, "brandId" int, lat numeric, lng numeric, filters jsonb, results int, count int)
    order by 1, 2, 3, 4, 5, 6
    on conflict (day, brand_id, lat, lng, md5(filters::text), results)
      do update set count = search_counts.count + excluded.count`.execute(db);
}

export async function addStoreEventCounts(db: Db, counts: StoreEventCount[]): Promise<void> {
  await sql`
    insert into store_event_counts (store_id, brand_id, day, kind, count)
    select * from jsonb_to_recordset(${JSON.stringify(counts)}::jsonb)
      as counted ("storeId" int, "brandId" int, day date, kind text, count int)
    where exists (select from stores where id = "storeId")
    order by 1, 2, 3, 4
    on conflict (store_id, brand_id, day, kind)
      do update set count = store_event_counts.count + excluded.count`.execute(db);
}

export async function forgetCountsBefore(db: Db, brandId: number, since: Date): Promise<void> {
  const isOld = sql`brand_id = ${brandId} and day < ${utcDate(since)}`;
  await deleteInBatches(db, 'searchCounts', isOld);
  await deleteInBatches(db, 'storeEventCounts', isOld);
}
