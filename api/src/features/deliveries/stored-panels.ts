import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import type { DeliveredPanel } from './write-deliveries.ts';

/** Whether a project that is not reversed has the panel. */
export const IN_USE = sql<boolean>`exists (
  select from project_panels join projects on projects.id = project_panels.project_id
  where project_panels.serial_key = delivered_panels.serial_key
    and projects.brand_id = delivered_panels.brand_id and projects.status <> 'REVERSED')`;

export type StoredPanel = Required<Omit<DeliveredPanel, 'isFormerDate'>> & { model: string; inUse: boolean };

export async function storedPanels(db: Db, brandId: number, keys: string[]): Promise<Map<string, StoredPanel>> {
  const panels = await db
    .selectFrom('deliveredPanels')
    .innerJoin('pallets', 'pallets.id', 'palletId')
    .innerJoin('products', 'products.id', 'productId')
    .select(['serialKey', 'serial', 'productId', 'products.name as model', 'pmax', 'vpm', 'ipm', IN_USE.as('inUse')])
    .select(['distributorId', 'orderNumber', 'deliveryNumber', 'palletNumber', 'deliveredOn'])
    .where('deliveredPanels.brandId', '=', brandId)
    .where(sql<boolean>`delivered_panels.serial_key = any(${keys}::text[])`)
    .execute();
  return new Map(panels.map((panel) => [panel.serialKey, panel]));
}
