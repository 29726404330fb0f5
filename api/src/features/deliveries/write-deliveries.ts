import { sql } from 'kysely';
import { batches } from '../../platform/batches.ts';
import type { Tx } from '../../platform/database/db.ts';
import { readSerial } from '../projects/serials.ts';
import { palletKey, type Shipment, savePallets, tidyPallets } from './write-pallets.ts';

export interface DeliveredPanel extends Shipment {
  /** Without a barcode's prefix. */
  serial: string;
  productId: number;
  pmax?: number | null;
  vpm?: number | null;
  ipm?: number | null;
}

export const PANELS_PER_BATCH = 1000;
const DELIVERIES_LOCK = 7_460_014;

/** Changes to a brand's deliveries take turns, or two imports could create one pallet twice. */
export async function lockDeliveries(tx: Tx, brandId: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(${DELIVERIES_LOCK}::int, ${brandId}::int)`.execute(tx);
}

async function saveBatch(tx: Tx, brandId: number, panels: DeliveredPanel[], now: Date): Promise<void> {
  const keys = panels.map(({ serial }) => readSerial(serial, []).key);
  const formerPallets = await tx
    .selectFrom('deliveredPanels')
    .select('palletId')
    .distinct()
    .where('brandId', '=', brandId)
    .where(sql<boolean>`serial_key = any(${keys}::text[])`)
    .execute();
  const palletIds = await savePallets(tx, brandId, panels, now);
  const column = (name: keyof DeliveredPanel): unknown[] => panels.map((panel) => panel[name] ?? null);
  await sql`
    insert into delivered_panels (brand_id, serial_key, serial, pallet_id, product_id, pmax, vpm, ipm)
    select ${brandId}::int, * from unnest(${keys}::text[], ${column('serial')}::text[],
      ${panels.map((panel) => palletIds.get(palletKey(panel)))}::int[], ${column('productId')}::int[],
      ${column('pmax')}::float8[], ${column('vpm')}::float8[], ${column('ipm')}::float8[])
    on conflict (brand_id, serial_key) do update set (pallet_id, product_id, pmax, vpm, ipm) =
      (excluded.pallet_id, excluded.product_id, excluded.pmax, excluded.vpm, excluded.ipm)`.execute(tx);
  await tidyPallets(
    tx,
    formerPallets.map(({ palletId }) => palletId),
    now,
  );
}

/** Stores panels with different serials, in place of what is known about those. */
export async function saveDeliveredPanels(tx: Tx, brandId: number, panels: DeliveredPanel[], now: Date): Promise<void> {
  await lockDeliveries(tx, brandId);
  for (const batch of batches(panels, PANELS_PER_BATCH)) await saveBatch(tx, brandId, batch, now);
}

export async function moveDeliveriesToDistributor(tx: Tx, fromId: number, toId: number, now: Date): Promise<void> {
  await tx
    .updateTable('pallets')
    .set({ distributorId: toId, updatedAt: now })
    .where('distributorId', '=', fromId)
    .execute();
}
