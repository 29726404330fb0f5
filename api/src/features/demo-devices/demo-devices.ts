import type { Generated } from 'kysely';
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
