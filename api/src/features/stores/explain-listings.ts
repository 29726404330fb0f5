import type { Actor } from '../../core/actor.ts';
import { brandInReach, checkStoreInReach, inReachThroughBrand } from '../../core/scope.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Db } from '../../platform/database/db.ts';
import { listingChecks } from '../listings/listing-checks.ts';
import { listingFactsQuery } from '../listings/load-listing-facts.ts';
import type { StoreListing } from './schemas.ts';

/** Every listing rule for each of a store's brands. Its own company also sees a brand that ended the relation. */
export async function explainListings(db: Db, actor: Actor, id: number, now: Date): Promise<StoreListing[]> {
  await checkStoreInReach(db, actor, id);
  const rows = await listingFactsQuery(db, [id])
    .innerJoin('brands', 'brands.id', 'relation.brandId')
    .leftJoin('users as manager', 'manager.id', 'relation.accountManagerId')
    .select(['brands.slug', 'brands.name as brandName'])
    .select(['manager.firstname', 'manager.lastname', 'manager.email as managerEmail'])
    .$if(actor.reach !== 'COMPANY', (all) => all.where(inReachThroughBrand(actor, 'stores.partnerId', 'brands.id')))
    .orderBy(brandInReach(actor, 'brands.id'), 'desc')
    .orderBy('brands.id')
    .execute();

  const listings: StoreListing[] = [];
  for (const row of rows) {
    const checks = listingChecks(row, await loadSettings(db, row.brandId), now);
    listings.push({
      brand: { slug: row.slug, name: row.brandName },
      listed: checks.every(({ passed }) => passed),
      checks: checks.map(({ rule, passed, until }) => ({ rule, passed, until: until?.toISOString() ?? null })),
      accountManager: row.managerEmail ? { name: `${row.firstname} ${row.lastname}`, email: row.managerEmail } : null,
    });
  }
  return listings;
}
