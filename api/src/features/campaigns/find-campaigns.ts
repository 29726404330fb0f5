import { sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import { utcDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { statusOn } from './campaigns.ts';
import type { Campaign, CampaignsQuery } from './schemas.ts';

const SORTS = { NAME: sql`lower(campaigns.name)`, START: 'startsOn', END: 'endsOn', ID: 'campaigns.id' };

const campaignsInReach = (db: Db, actor: Actor, now: Date) =>
  db
    .selectFrom('campaigns')
    .innerJoin('brands', 'brands.id', 'campaigns.brandId')
    .selectAll('campaigns')
    .select((row) => [
      'brands.slug as brand',
      statusOn(utcDate(now)).as('status'),
      jsonArrayFrom(
        row
          .selectFrom('campaignProducts')
          .innerJoin('products', 'products.id', 'productId')
          .select(['products.id', 'products.name'])
          .whereRef('campaignId', '=', 'campaigns.id')
          .orderBy('searchText')
          .orderBy('products.id'),
      ).as('products'),
    ])
    .where(brandInReach(actor, 'campaigns.brandId'));

export type OwnCampaign = Campaign & { brandId: number };

export async function readCampaign(db: Db, actor: Actor, id: number, now: Date): Promise<OwnCampaign> {
  const campaign = await campaignsInReach(db, actor, now).where('campaigns.id', '=', id).executeTakeFirst();
  if (!campaign) throw notFound('campaign');
  return campaign;
}

export async function findCampaigns(
  db: Db,
  actor: Actor,
  { q, brand, status, productID, sortOrder }: CampaignsQuery,
  now: Date,
): Promise<ListSource<Campaign>> {
  let matches = campaignsInReach(db, actor, now).where(containsWords(q, ['campaigns.name']));
  if (brand) matches = matches.where('brandId', '=', (await actorBrand(db, actor, brand)).id);
  if (status?.length) matches = matches.where(statusOn(utcDate(now)), 'in', status);
  if (productID) {
    const withProduct = db.selectFrom('campaignProducts').select('campaignId').where('productId', '=', productID);
    matches = matches.where('campaigns.id', 'in', withProduct);
  }
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'campaigns.id' }, (rows) => rows);
}
