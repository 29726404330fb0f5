import { sql } from 'kysely';
import { loadSettings } from '../../core/settings.ts';
import { batches, groupBy } from '../../platform/batches.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import { listingOf } from './listing-of.ts';
import { loadListingFacts } from './load-listing-facts.ts';

/**
 * Tells every server that listings, terms or the catalog changed. The counter stays locked until the commit, so
 * revisions become visible in order: call it last in a transaction.
 */
export async function nextRevision(tx: Tx): Promise<number> {
  const update = tx.updateTable('listingRevision').set({ revision: sql`revision + 1` });
  return (await update.returning('revision').executeTakeFirstOrThrow()).revision;
}

/** Compares the listings that a batch of stores is due with those recorded, and writes the difference. */
export async function refreshListings(tx: Tx, storeIds: number[], now: Date): Promise<void> {
  if (storeIds.length === 0) return;
  const revision = await nextRevision(tx);

  const due: object[] = [];
  for (const [brandId, stores] of groupBy(await loadListingFacts(tx, storeIds), (store) => store.brandId)) {
    const setting = await loadSettings(tx, brandId);
    for (const store of stores) {
      const listing = listingOf(store, setting, now);
      if (listing) due.push({ storeId: store.id, brandId, ...listing });
    }
  }

  await sql`
    with due as (
      select * from jsonb_to_recordset(${JSON.stringify(due)}::jsonb)
        as due ("storeId" int, "brandId" int, "listedUntil" timestamptz, facets jsonb, card jsonb)
    ), unlisted as (
      update listings set revision = ${revision}, listed_until = null, facets = null, card = null
      where store_id = any(${storeIds}::int[]) and facets is not null
        and (store_id, brand_id) not in (select "storeId", "brandId" from due)
    )
    insert into listings (store_id, brand_id, listed_until, facets, card, revision)
    select *, ${revision}::bigint from due
    on conflict (store_id, brand_id) do update
      set revision = excluded.revision, listed_until = excluded.listed_until, facets = excluded.facets, card = excluded.card
      where (listings.listed_until, listings.facets, listings.card)
        is distinct from (excluded.listed_until, excluded.facets, excluded.card)`.execute(tx);
}

export async function refreshBrandListings(db: Db, brandId: number, now: Date): Promise<void> {
  const stores = await db
    .selectFrom('stores')
    .innerJoin('partnerBrands', 'partnerBrands.partnerId', 'stores.partnerId')
    .select('stores.id')
    .where('brandId', '=', brandId)
    .execute();
  for (const storeIds of batches(stores.map(({ id }) => id))) {
    await inTransaction(db, (tx) => refreshListings(tx, storeIds, now));
  }
}
