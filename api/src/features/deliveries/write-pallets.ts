import { sql } from 'kysely';
import { groupBy } from '../../platform/batches.ts';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';

/** Where a panel belongs. */
export interface Shipment {
  distributorId?: number | null;
  orderNumber?: string | null;
  deliveryNumber?: string | null;
  palletNumber?: string | null;
  deliveredOn?: CalendarDate | null;
  /** Nobody gave `deliveredOn`: it is what the panel had before, and replaces no pallet's date. */
  isFormerDate?: boolean;
}

const deliveryKey = ({ distributorId, orderNumber, deliveryNumber }: Shipment): string =>
  [distributorId, orderNumber, deliveryNumber].join('\n').toUpperCase();

export const palletKey = (shipment: Shipment): string =>
  `${deliveryKey(shipment)}\n${shipment.palletNumber?.toUpperCase() ?? ''}`;

/** At least the pallets of these deliveries. */
function palletsNear(tx: Tx, brandId: number, shipments: Shipment[]) {
  const capitals = (numbers: (string | null | undefined)[]) =>
    sql`array(select upper(number) from unnest(${numbers.filter(Boolean)}::text[]) as number)`;
  const withoutDelivery = shipments.filter(({ deliveryNumber }) => !deliveryNumber);
  return tx
    .selectFrom('pallets')
    .selectAll()
    .where('brandId', '=', brandId)
    .where(sql<boolean>`(upper(delivery_number) = any(${capitals(shipments.map((own) => own.deliveryNumber))})
      or ${withoutDelivery.length > 0}::boolean and upper(delivery_number) is null)`)
    .execute();
}

/** Creates the pallets that are missing and marks the others as changed. Returns their ids by `palletKey`. */
export async function savePallets(
  tx: Tx,
  brandId: number,
  shipments: Shipment[],
  now: Date,
): Promise<Map<string, number>> {
  const wanted = [...groupBy(shipments, palletKey).values()].map((same) => {
    const dated = same.filter(({ deliveredOn }) => deliveredOn);
    return dated.find(({ isFormerDate }) => !isFormerDate) ?? dated[0] ?? (same[0] as Shipment);
  });
  const stored = await palletsNear(tx, brandId, wanted);
  const palletIds = new Map(stored.map((pallet) => [palletKey(pallet), pallet.id]));
  const deliveryIds = new Map(stored.map((pallet) => [deliveryKey(pallet), pallet.deliveryId]));

  const known = wanted.filter((shipment) => palletIds.has(palletKey(shipment)));
  await sql`
    update pallets set updated_at = ${now},
      delivered_on = case when is_former then coalesce(delivered_on, day) else coalesce(day, delivered_on) end
    from unnest(${known.map((shipment) => palletIds.get(palletKey(shipment)))}::int[],
      ${known.map(({ deliveredOn }) => deliveredOn ?? null)}::date[],
      ${known.map(({ isFormerDate = false }) => isFormerDate)}::boolean[]) as changed (id, day, is_former)
    where pallets.id = changed.id`.execute(tx);

  const missing = wanted.filter((shipment) => !palletIds.has(palletKey(shipment)));
  if (missing.length === 0) return palletIds;
  const newDeliveries = [...new Set(missing.map(deliveryKey))].filter((key) => !deliveryIds.has(key));
  const numbered = await sql<{ key: string; id: number }>`
    select key, nextval('delivery_ids')::int as id from unnest(${newDeliveries}::text[]) as key`.execute(tx);
  for (const { key, id } of numbered.rows) deliveryIds.set(key, id);

  const rows = missing.map((shipment) => {
    const { distributorId, orderNumber, deliveryNumber, palletNumber, deliveredOn } = shipment;
    const owners = { brandId, distributorId, deliveryId: deliveryIds.get(deliveryKey(shipment)) as number };
    return { ...owners, orderNumber, deliveryNumber, palletNumber, deliveredOn, createdAt: now, updatedAt: now };
  });
  for (const pallet of await tx.insertInto('pallets').values(rows).returningAll().execute()) {
    palletIds.set(palletKey(pallet), pallet.id);
  }
  return palletIds;
}

/** For pallets that panels have left: marks their deliveries as changed, and drops those that are empty now. */
export async function tidyPallets(tx: Tx, palletIds: number[], now: Date): Promise<void> {
  if (palletIds.length === 0) return;
  await sql`
    update pallets set updated_at = ${now}
    where delivery_id in (select delivery_id from pallets where id = any(${palletIds}::int[]))`.execute(tx);
  await sql`
    delete from pallets
    where id = any(${palletIds}::int[]) and not exists (select from delivered_panels where pallet_id = pallets.id)
  `.execute(tx);
}
