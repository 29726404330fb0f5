import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { readSerial } from '../projects/serials.ts';
import { readDelivery } from './find-deliveries.ts';
import { IN_USE } from './stored-panels.ts';
import { lockDeliveries } from './write-deliveries.ts';
import { tidyPallets } from './write-pallets.ts';

/** Removes these panels of a delivery or, without `serials`, all: none if a project has one. Returns how many. */
export async function removePanels(
  tx: Tx,
  actor: Actor,
  deliveryId: number,
  serials: string[] | undefined,
  now: Date,
): Promise<number> {
  const { brandId } = await readDelivery(tx, actor, deliveryId);
  await lockDeliveries(tx, brandId);
  const keys = serials?.map((serial) => readSerial(serial, []).key);
  const chosen = sql<boolean>`pallet_id in (select id from pallets where delivery_id = ${deliveryId})
    and ${keys ? sql`serial_key = any(${keys}::text[])` : sql`true`}`;
  const used = await tx
    .selectFrom('deliveredPanels')
    .select('serial')
    .where(chosen)
    .where(IN_USE)
    .limit(1)
    .executeTakeFirst();
  if (used)
    throw new Problem(409, 'panel_in_use', `Nothing was removed, since a project has the panel ${used.serial}.`);

  const removed = await tx.deleteFrom('deliveredPanels').where(chosen).returning('palletId').execute();
  if (removed.length === 0) return 0;
  await tidyPallets(tx, [...new Set(removed.map(({ palletId }) => palletId))], now);
  const change = { entityId: deliveryId, fields: serials && ['panels'], brandId, partnerId: actor.partnerId };
  await logChanges(tx, actor, [{ entity: 'DELIVERY', action: serials ? 'UPDATED' : 'DELETED', ...change }], now);
  return removed.length;
}
