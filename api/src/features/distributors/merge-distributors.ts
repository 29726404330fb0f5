import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { lockDeliveries, moveDeliveriesToDistributor } from '../deliveries/write-deliveries.ts';
import { moveProjectsToDistributor } from '../projects/move-projects.ts';
import { moveVouchersToDistributor } from '../vouchers/write-vouchers.ts';
import { readDistributor } from './find-distributors.ts';
import { lockedDistributor, refusal } from './manage-distributors.ts';
import type { Distributor } from './schemas.ts';

/** The target gains the other's countries, installers, projects, deliveries and vouchers, and the other is deleted. */
export async function mergeDistributors(
  tx: Tx,
  actor: Actor,
  id: number,
  targetId: number,
  now: Date,
): Promise<Distributor> {
  const { brandId, ...source } = await lockedDistributor(tx, actor, id);
  const target = await readDistributor(tx, actor, targetId);
  if (targetId === id || target.brandId !== brandId || target.status !== 'LISTED') {
    throw refusal(422, '/targetID', 'invalid_merge_target', 'Choose another listed distributor of the same brand.');
  }
  if (source.partner && target.partner) {
    throw refusal(409, '/targetID', 'both_have_partners', 'Each has a company that acts for it. Remove one first.');
  }

  await lockDeliveries(tx, brandId);
  await moveDeliveriesToDistributor(tx, id, targetId, now);
  await moveProjectsToDistributor(tx, id, targetId, now);
  await moveVouchersToDistributor(tx, actor, id, targetId, now);
  await tx
    .updateTable('defaultDistributors')
    .set({ distributorId: targetId })
    .where('distributorId', '=', id)
    .execute();
  await sql`
    insert into distributor_installers (distributor_id, installer_id)
    select ${targetId}::int, installer_id from distributor_installers where distributor_id = ${id}
    on conflict do nothing`.execute(tx);
  await tx.deleteFrom('distributors').where('id', '=', id).execute();

  const countries = [...new Set([...target.countries, ...source.countries])].sort();
  const partnerId = (target.partner ?? source.partner)?.id;
  await tx.updateTable('distributors').set({ countries, partnerId }).where('id', '=', targetId).execute();
  const changes = [id, targetId].map(
    (entityId) => ({ entity: 'DISTRIBUTOR', entityId, action: 'MERGED', brandId }) as const,
  );
  await logChanges(tx, actor, changes, now);
  return readDistributor(tx, actor, targetId);
}
