import type { Actor } from '../../core/actor.ts';
import { type Change, logChanges } from '../../core/change-log.ts';
import { checkStoreInReach } from '../../core/scope.ts';
import { groupBy } from '../../platform/batches.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { readCampaign } from '../campaigns/find-campaigns.ts';
import { checkOffered } from '../catalog/check-offered.ts';
import { refreshListings } from '../listings/refresh-listings.ts';
import { markReady, registerDemoDevices } from './demo-devices.ts';
import { devicesInReach, loadDevices, type View } from './find-devices.ts';
import type { Registration, ShowroomDevice } from './schemas.ts';

interface Device {
  id: number;
  storeId: number;
  productId: number;
  quantity: number;
  partnerId: number | null;
  brandId: number;
}

/** All or none: one device out of reach refuses the whole request. */
async function lockDevices(tx: Tx, actor: Actor, ids: number[]): Promise<Device[]> {
  const devices = await devicesInReach(tx, actor)
    .selectAll('demoDevices')
    .select(['stores.partnerId', 'products.brandId'])
    .where('demoDevices.id', 'in', ids)
    .orderBy('demoDevices.id')
    .forUpdate('demoDevices')
    .execute();
  if (devices.length < new Set(ids).size) throw notFound('demo device');
  return devices;
}

const changeOf = ({ id, partnerId, brandId }: Device, action: Change['action'], fields?: string[]): Change => ({
  entity: 'DEMO_DEVICE',
  entityId: id,
  action,
  fields,
  partnerId,
  brandId,
});

const refreshStoresOf = (tx: Tx, devices: Device[], now: Date): Promise<void> =>
  refreshListings(tx, [...new Set(devices.map(({ storeId }) => storeId))], now);

/** Without `campaignID`, for every campaign that a device can take part in. */
export async function setReadiness(
  tx: Tx,
  actor: Actor,
  { ids, campaignID, ready }: { ids: number[]; campaignID?: number; ready: boolean },
  now: Date,
): Promise<void> {
  const devices = await lockDevices(tx, actor, ids);
  const campaign = campaignID ? await readCampaign(tx, actor, campaignID, now) : undefined;
  const marks = (await loadDevices(tx, actor, ids, { language: 'en', now })).flatMap((device) => {
    const open = device.campaigns.filter(({ id }) => !campaign || id === campaign.id);
    if (ready && open.length === 0) {
      const detail = `"${device.name}" is not in ${campaign ? 'this campaign, or that has ended' : 'any open campaign'}.`;
      throw new Problem(422, 'not_in_campaign', detail);
    }
    return open.filter((own) => own.ready !== ready).map(({ id }) => ({ deviceId: device.id, campaignId: id }));
  });

  for (const [campaignId, own] of groupBy(marks, (mark) => mark.campaignId)) {
    // A change of the campaign's dates then either sees these marks, or is seen by the listings below.
    await tx.selectFrom('campaigns').select('id').where('id', '=', campaignId).forShare().execute();
    const deviceIds = own.map(({ deviceId }) => deviceId);
    const existing = tx.deleteFrom('readyDemoDevices').where('campaignId', '=', campaignId);
    if (ready) await markReady(tx, campaignId, deviceIds);
    else await existing.where('demoDeviceId', 'in', deviceIds).execute();
  }
  const changed = devices.filter(({ id }) => marks.some(({ deviceId }) => deviceId === id));
  await logChanges(
    tx,
    actor,
    changed.map((device) => changeOf(device, 'UPDATED', ['campaigns'])),
    now,
  );
  await refreshStoresOf(tx, changed, now);
}

export async function registerDevices(
  tx: Tx,
  actor: Actor,
  { orgunitID: storeId, products, campaignID }: Registration,
  view: View,
): Promise<ShowroomDevice[]> {
  await checkStoreInReach(tx, actor, storeId);
  const before = await tx.selectFrom('demoDevices').selectAll().where('storeId', '=', storeId).execute();
  const quantities = new Map(before.map(({ productId, quantity }) => [productId, quantity]));
  const choice = {
    brandIds: actor.brandIds,
    wanted: products.map(({ productID }) => productID),
    kept: [...quantities.keys()],
  };
  for (const brandId of await checkOffered(tx, choice, (index) => `/products/${index}/productID`)) {
    await checkStoreInReach(tx, actor, storeId, brandId);
  }

  const rows = products.map(({ productID, quantity }) => ({ storeId, productId: productID, quantity }));
  const ids = await registerDemoDevices(
    tx,
    rows.sort((a, b) => a.productId - b.productId),
  );
  const changes = (await lockDevices(tx, actor, ids))
    .filter(({ productId, quantity }) => quantities.get(productId) !== quantity)
    .map((device) =>
      quantities.has(device.productId) ? changeOf(device, 'UPDATED', ['quantity']) : changeOf(device, 'CREATED'),
    );
  await logChanges(tx, actor, changes, view.now);
  if (campaignID) await setReadiness(tx, actor, { ids, campaignID, ready: true }, view.now);
  return loadDevices(tx, actor, ids, view);
}

export async function removeDevices(tx: Tx, actor: Actor, ids: number[], now: Date): Promise<void> {
  const devices = await lockDevices(tx, actor, ids);
  await tx.deleteFrom('demoDevices').where('id', '=', anyOf(ids)).execute();
  await logChanges(
    tx,
    actor,
    devices.map((device) => changeOf(device, 'DELETED')),
    now,
  );
  await refreshStoresOf(tx, devices, now);
}
