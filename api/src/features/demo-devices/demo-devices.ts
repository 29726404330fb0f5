import { type Generated, type RawBuilder, sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';

export interface DemoDevice {
  storeId: number;
  productId: number;
  quantity: number;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    demoDevices: DemoDevice & { id: Generated<number> };
    readyDemoDevices: { demoDeviceId: number; campaignId: number };
  }
}

/**
 * For a join of `demoDevices` and `readyDemoDevices`. A mark counts only while its campaign has the product, and is
 * kept meanwhile, so that a product that was taken out by mistake comes back as it was.
 */
export const isCampaignProduct: RawBuilder<boolean> = sql`exists (
  select from campaign_products
  where campaign_products.campaign_id = ready_demo_devices.campaign_id
    and campaign_products.product_id = demo_devices.product_id)`;

/** Puts devices in showrooms, and returns their ids. A product that is there already gets the new quantity. */
export async function registerDemoDevices(tx: Tx, devices: DemoDevice[]): Promise<number[]> {
  if (devices.length === 0) return [];
  const rows = await tx
    .insertInto('demoDevices')
    .values(devices)
    .onConflict((conflict) =>
      conflict.columns(['storeId', 'productId']).doUpdateSet((row) => ({ quantity: row.ref('excluded.quantity') })),
    )
    .returning('id')
    .execute();
  return rows.map(({ id }) => id);
}

export async function markReady(tx: Tx, campaignId: number, demoDeviceIds: number[]): Promise<void> {
  if (demoDeviceIds.length === 0) return;
  await tx
    .insertInto('readyDemoDevices')
    .values(demoDeviceIds.map((demoDeviceId) => ({ demoDeviceId, campaignId })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
