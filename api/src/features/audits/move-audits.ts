import { sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';
import { deletingUnstarted } from './open-audits.ts';
import { DECIDED } from './statuses.ts';

/** Before stores are deleted: their audits stay with the partner, except those that were only planned. */
export async function releaseAudits(tx: Tx, storeIds: number[]): Promise<void> {
  await deletingUnstarted(tx).where('storeId', 'in', storeIds).execute();
  await sql`
    update audits set store_name = stores.name, partner_id = stores.partner_id
    from stores where stores.id = audits.store_id and stores.id = any(${storeIds}::int[])`.execute(tx);
}

/** Gives a store the audits of its duplicates. A planned one goes if its campaign has a started or earlier one there. */
export async function moveAudits(tx: Tx, fromIds: number[], storeId: number): Promise<void> {
  await tx.updateTable('audits').set({ storeId }).where('storeId', 'in', fromIds).execute();
  const isSurplus = sql<boolean>`exists (
    select from audits as other
    where other.store_id = audits.store_id and other.campaign_id = audits.campaign_id
      and other.status <> all(${DECIDED}::text[])
      and (other.questions is not null or (other.due_on, other.id) < (audits.due_on, audits.id)))`;
  await deletingUnstarted(tx).where('storeId', '=', storeId).where(isSurplus).execute();
}
