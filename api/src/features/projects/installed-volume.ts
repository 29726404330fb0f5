import { sql } from 'kysely';
import { groupBy } from '../../platform/batches.ts';
import { addToDate, utcDate } from '../../platform/clock.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { refreshPartnerListings } from '../partners/refresh-partner-listings.ts';
import { updateRelations } from '../partners/write-partners.ts';

/** Settling a partner's projects takes turns, so that each sum sees the one before it. */
export async function lockInstallers(tx: Tx, partnerIds: number[]): Promise<void> {
  const relations = tx.selectFrom('partnerBrands').select('partnerId');
  await relations
    .where('partnerId', '=', anyOf(partnerIds))
    .orderBy('partnerId')
    .orderBy('brandId')
    .forNoKeyUpdate()
    .execute();
}

/** Feeds the locator's ranking and its six-month rule. The caller has locked the installers. */
export async function settleVolumes(tx: Tx, partnerIds: number[], now: Date): Promise<void> {
  const yearAgo = addToDate(utcDate(now), { months: -12 });
  const { rows } = await sql<{ partnerId: number; brandId: number; recentWatts: number; lastProjectOn: string | null }>`
    select partner_id, brand_id, due.* from partner_brands as relation, lateral (
      select coalesce(sum(panel_watts) filter (where installation_date > ${yearAgo}), 0) as recent_watts,
        max(installation_date) as last_project_on
      from projects
      where installer_id = relation.partner_id and brand_id = relation.brand_id and status = 'REGISTERED') as due
    where partner_id = any(${partnerIds}::int[])
      and (relation.recent_watts, relation.last_project_on) is distinct from (due.recent_watts, due.last_project_on)
  `.execute(tx);
  if (rows.length === 0) return;
  for (const [brandId, changes] of groupBy(rows, (row) => row.brandId)) await updateRelations(tx, brandId, changes);
  await refreshPartnerListings(
    tx,
    rows.map(({ partnerId }) => partnerId),
    now,
  );
}
