import { type RawBuilder, sql } from 'kysely';
import { DateTime } from 'luxon';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { statusOn } from '../campaigns/campaigns.ts';
import { loadClassTree } from '../catalog/class-tree.ts';
import { isCampaignProduct } from './demo-devices.ts';
import type { DevicesQuery, ShowroomDevice } from './schemas.ts';

const SORTS = {
  NAME: 'products.searchText',
  STORE: sql`lower(stores.name)`,
  QUANTITY: 'quantity',
  ID: 'demoDevices.id',
};

export interface View {
  language: string;
  now: Date;
}

/** The join to `stores` is an outer one, so that the database drops it where nothing needs it. */
export const devicesInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('demoDevices')
    .innerJoin('products', 'products.id', 'demoDevices.productId')
    .leftJoin('stores', 'stores.id', 'demoDevices.storeId')
    .where(inReachThroughBrand(actor, 'stores.partnerId', 'products.brandId'));

type Devices = ReturnType<typeof devicesInReach>;

/** Today's date at the row of `stores` in a query. It is worked out here, since a database may know fewer time zones. */
async function storeDate(devices: Devices, now: Date): Promise<RawBuilder<unknown>> {
  const zones = await devices.select('timeZone').distinct().$castTo<{ timeZone: string }>().execute();
  const dates = zones.map(({ timeZone }) => [timeZone, DateTime.fromJSDate(now, { zone: timeZone }).toISODate()]);
  return sql`(${JSON.stringify(Object.fromEntries(dates))}::jsonb ->> stores.time_zone)`;
}

/** True where the device in the query is set ready for a campaign that meets the condition. */
const isReadyFor = (campaigns: RawBuilder<unknown>): RawBuilder<boolean> => sql`exists (
  select from ready_demo_devices join campaigns on campaigns.id = ready_demo_devices.campaign_id
  where demo_device_id = demo_devices.id and ${isCampaignProduct} and ${campaigns})`;

/** Those of the devices that are in reach, in the order of their ids. */
export async function loadDevices(db: Db, actor: Actor, ids: number[], view: View): Promise<ShowroomDevice[]> {
  const devices = devicesInReach(db, actor).where('demoDevices.id', '=', anyOf(ids));
  const status = statusOn(await storeDate(devices, view.now));
  const rows = await devices
    .innerJoin('brands', 'brands.id', 'products.brandId')
    .select(['demoDevices.id', 'products.name', 'products.image', 'quantity', 'productId', 'articleNumber', 'classId'])
    .select([
      'brands.slug as brand',
      sql<ShowroomDevice['store']>`json_build_object('id', stores.id, 'name', stores.name, 'city', stores.city)`.as(
        'store',
      ),
      sql<ShowroomDevice['campaigns']>`(
        select coalesce(json_agg(json_build_object(
          'id', campaigns.id, 'name', campaigns.name, 'status', ${status},
          'ready', exists (
            select from ready_demo_devices as mark
            where mark.demo_device_id = demo_devices.id and mark.campaign_id = campaigns.id)
        ) order by starts_on, campaigns.id), '[]')
        from campaign_products join campaigns on campaigns.id = campaign_id
        where campaign_products.product_id = products.id and campaigns.reward is null and ${status} <> 'ENDED'
      )`.as('campaigns'),
    ])
    .orderBy(sql`array_position(${ids}::int[], demo_devices.id)`)
    .execute();
  const tree = await loadClassTree(db, ...actor.brandIds);
  return rows.map(({ productId, classId, ...device }) => ({
    ...device,
    productID: productId,
    classPath: tree.path(classId, view.language),
    readyNow: device.campaigns.some((campaign) => campaign.ready && campaign.status === 'RUNNING'),
  }));
}

export async function findDevices(
  db: Db,
  actor: Actor,
  query: DevicesQuery,
  now: Date,
): Promise<ListSource<ShowroomDevice>> {
  const { q, brand, orgunitID, campaignID, ready, language, sortOrder } = query;
  const brandId = query.salesOrgBrandID ?? (brand && (await actorBrand(db, actor, brand)).id);
  let matches = devicesInReach(db, actor).where(
    containsWords(q, ['products.name', 'products.articleNumber', 'stores.name', 'stores.city']),
  );
  if (brandId) matches = matches.where('products.brandId', '=', brandId);
  if (orgunitID) {
    matches = matches.where((row) => row.or({ 'stores.id': orgunitID, 'stores.partnerId': orgunitID }));
  }
  if (campaignID) {
    const ofCampaign = db.selectFrom('campaignProducts').select('productId').where('campaignId', '=', campaignID);
    matches = matches.where('products.id', 'in', ofCampaign);
  }
  if (ready !== undefined) {
    const isReady = isReadyFor(
      campaignID ? sql`campaigns.id = ${campaignID}` : sql`${statusOn(await storeDate(matches, now))} = 'RUNNING'`,
    );
    matches = matches.where(ready ? isReady : sql<boolean>`not ${isReady}`);
  }
  return queryList(matches.select('demoDevices.id'), { sorts: SORTS, sortOrder, id: 'demoDevices.id' }, (rows) =>
    loadDevices(
      db,
      actor,
      rows.map(({ id }) => id),
      { language, now },
    ),
  );
}
