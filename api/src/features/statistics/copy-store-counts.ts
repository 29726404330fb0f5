import { sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';

/** Adds the counts of stores that are about to go to those of another. */
export async function copyStoreCounts(tx: Tx, fromStoreIds: number[], toStoreId: number): Promise<void> {
  await sql`
    insert into store_event_counts (store_id, brand_id, day, kind, count)
    select ${toStoreId}::int, brand_id, day, kind, sum(count) from store_event_counts
    where store_id = any(${fromStoreIds}::int[]) group by 2, 3, 4 order by 2, 3, 4
    on conflict (store_id, brand_id, day, kind)
      do update set count = store_event_counts.count + excluded.count`.execute(tx);
}
