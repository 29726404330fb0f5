import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { readCampaign } from '../campaigns/find-campaigns.ts';
import { devicesInReach } from './find-devices.ts';
import type { CampaignOverview } from './schemas.ts';

/** How many of the stores in reach have the campaign's products, and have them ready. */
export async function campaignOverviewOf(db: Db, actor: Actor, id: number, now: Date): Promise<CampaignOverview> {
  const productIds = (await readCampaign(db, actor, id, now)).products.map((product) => product.id);
  const ofCampaign = anyOf(productIds);
  const counts = await devicesInReach(db, actor)
    .leftJoin('readyDemoDevices as mark', (join) =>
      join.onRef('mark.demoDeviceId', '=', 'demoDevices.id').on('mark.campaignId', '=', id),
    )
    .select([
      sql<number | null>`products.id`.as('productId'),
      sql<number>`count(distinct store_id)`.as('registered'),
      sql<number>`count(distinct store_id) filter (where mark.campaign_id is not null)`.as('ready'),
    ])
    .where('products.id', '=', ofCampaign)
    .groupBy(sql`rollup (products.id)`)
    .execute();
  const byProduct = new Map(counts.map(({ productId, ...count }) => [productId, count]));
  const countsOf = (productId: number | null) => byProduct.get(productId) ?? { registered: 0, ready: 0 };

  const products = await db
    .selectFrom('products')
    .select(['id', 'name', 'image'])
    .where('id', '=', ofCampaign)
    .orderBy('searchText')
    .orderBy('id')
    .execute();
  return { ...countsOf(null), products: products.map((product) => ({ ...product, ...countsOf(product.id) })) };
}
