import { sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';

/** For duplicates of one store: they describe one showroom, so the larger quantity counts and not the sum. */
export async function copyDemoDevices(tx: Tx, fromStoreIds: number[], toStoreId: number): Promise<void> {
  await sql`
    insert into demo_devices (store_id, product_id, quantity)
    select ${toStoreId}::int, product_id, max(quantity) from demo_devices
    where store_id = any(${fromStoreIds}::int[]) group by product_id
    on conflict (store_id, product_id) do update
      set quantity = greatest(demo_devices.quantity, excluded.quantity)`.execute(tx);
  await sql`
    insert into ready_demo_devices (demo_device_id, campaign_id)
    select copy.id, campaign_id
    from ready_demo_devices
    join demo_devices as original on original.id = demo_device_id
    join demo_devices as copy on copy.product_id = original.product_id and copy.store_id = ${toStoreId}
    where original.store_id = any(${fromStoreIds}::int[])
    on conflict do nothing`.execute(tx);
}
