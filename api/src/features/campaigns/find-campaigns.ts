import { sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Actor } from '../../core/actor.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { actorBrand, brandInReach, checkPartnerInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import { utcDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { isAddressedTo, takesSalesOn } from './audience.ts';
import { statusOn, usedBudget } from './campaigns.ts';
import type { Campaign, CampaignOffer, CampaignsQuery } from './schemas.ts';

const SORTS = { NAME: sql`lower(campaigns.name)`, START: 'startsOn', END: 'endsOn', ID: 'campaigns.id' };

const products = sql<CampaignOffer['products']>`(
  select coalesce(json_agg(json_build_object(
    'id', products.id, 'name', products.name, 'kit', kit, 'amountMinor', amount_minor, 'gift', gift, 'ean', ean,
    'articleNumber', article_number, 'image', image, 'classOfGoodsID', class_id) order by search_text, products.id), '[]')
  from campaign_products join products on products.id = product_id where campaign_id = campaigns.id)`;

const usage = sql<Campaign['usage']>`json_build_object(
  'sales', (select count(*) from sales where campaign_id = campaigns.id and status <> 'DRAFT'),
  'usedMinor', ${usedBudget},
  'coupons', (select count(*) from coupons where campaign_id = campaigns.id),
  'freeCoupons', (select count(*) from coupons where campaign_id = campaigns.id and sale_id is null))`;

const offers = (db: Db, now: Date) =>
  db
    .selectFrom('campaigns')
    .innerJoin('brands', 'brands.id', 'campaigns.brandId')
    .selectAll('campaigns')
    .select(['brands.slug as brand', statusOn(utcDate(now)).as('status'), products.as('products')]);

function campaignsInReach(db: Db, actor: Actor, now: Date) {
  const isStaff = isStaffReach(actor.reach);
  return offers(db, now)
    .select((row) => [
      jsonArrayFrom(
        row
          .selectFrom('partners')
          .select(['id', 'name'])
          .where(sql<boolean>`id = any(campaigns.partner_ids)`)
          .orderBy('name'),
      ).as('partners'),
      (isStaff ? usage : sql<null>`null`).as('usage'),
    ])
    .where(brandInReach(actor, 'campaigns.brandId'))
    .$if(!isStaff, (all) => all.where(sql<boolean>`(campaigns.reward is null or ${isAddressedTo(actor.partnerId)})`));
}

export type OwnCampaign = Campaign & { brandId: number };
export type OwnOffer = CampaignOffer & { brandId: number };

function describe({ channelIds, ...row }: Omit<OwnCampaign, 'channelIDs'> & { channelIds: number[] }): OwnCampaign {
  if (row.usage) return { ...row, channelIDs: channelIds };
  return { ...row, tiers: [], channelIDs: [], partners: [], budgetMinor: null };
}

export async function readCampaign(db: Db, actor: Actor, id: number, now: Date): Promise<OwnCampaign> {
  const campaign = await campaignsInReach(db, actor, now).where('campaigns.id', '=', id).executeTakeFirst();
  if (!campaign) throw notFound('campaign');
  return describe(campaign);
}

/** The rules of a sale's campaign. It does not ask who may see them. */
export const offerOf = (db: Db, id: number, now: Date): Promise<OwnOffer> =>
  offers(db, now).where('campaigns.id', '=', id).executeTakeFirstOrThrow();

export async function findCampaigns(
  db: Db,
  actor: Actor,
  { q, brand, status, kind, archived, productID, sortOrder }: CampaignsQuery,
  now: Date,
): Promise<ListSource<Campaign>> {
  let matches = campaignsInReach(db, actor, now)
    .where(containsWords(q, ['campaigns.name']))
    .where('campaigns.archived', '=', archived);
  if (brand) matches = matches.where('brandId', '=', (await actorBrand(db, actor, brand)).id);
  if (status?.length) matches = matches.where(statusOn(utcDate(now)), 'in', status);
  if (kind) matches = matches.where('reward', kind === 'SALES' ? 'is not' : 'is', null);
  if (productID) {
    const withProduct = db.selectFrom('campaignProducts').select('campaignId').where('productId', '=', productID);
    matches = matches.where('campaigns.id', 'in', withProduct);
  }
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'campaigns.id' }, (rows) => rows.map(describe));
}

export async function openCampaigns(
  db: Db,
  actor: Actor,
  { brand, partnerID }: { brand?: string; partnerID?: number },
  now: Date,
): Promise<CampaignOffer[]> {
  let open = offers(db, now)
    .where(brandInReach(actor, 'campaigns.brandId'))
    .where(takesSalesOn(utcDate(now)));
  if (brand) open = open.where('brandId', '=', (await actorBrand(db, actor, brand)).id);
  if (partnerID) await checkPartnerInReach(db, actor, partnerID);
  if (partnerID || !isStaffReach(actor.reach)) open = open.where(isAddressedTo(partnerID ?? actor.partnerId));
  return open.orderBy('startsOn', 'desc').orderBy('campaigns.id').execute();
}
