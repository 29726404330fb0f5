import { type Insertable, type RawBuilder, sql } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';

export const CAMPAIGN_STATUSES = ['PLANNED', 'RUNNING', 'ENDED'] as const;
export type CampaignStatus = (typeof CAMPAIGN_STATUSES)[number];

/** The status of the row of `campaigns` in the query. Its first and last day belong to it. */
export const statusOn = (day: CalendarDate | RawBuilder<unknown>): RawBuilder<CampaignStatus> => sql`case
  when campaigns.starts_on > ${day}::date then 'PLANNED'
  when campaigns.ends_on < ${day}::date then 'ENDED'
  else 'RUNNING' end`;

export interface CampaignProduct {
  id: number;
  kit?: boolean;
  amountMinor?: number;
  gift?: string | null;
}

export async function setCampaignProducts(tx: Tx, campaignId: number, products: CampaignProduct[]): Promise<void> {
  await tx.deleteFrom('campaignProducts').where('campaignId', '=', campaignId).execute();
  const rows = products.map(({ id, kit, amountMinor, gift }) => ({
    campaignId,
    productId: id,
    kit,
    amountMinor,
    gift,
  }));
  if (rows.length === 0) return;
  const insert = tx.insertInto('campaignProducts').values(rows);
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

export async function createCampaign(
  tx: Tx,
  { productIds = [], ...campaign }: Insertable<Tables['campaigns']> & { productIds?: number[] },
): Promise<number> {
  const { id } = await tx.insertInto('campaigns').values(campaign).returning('id').executeTakeFirstOrThrow();
  await setCampaignProducts(
    tx,
    id,
    productIds.map((productId) => ({ id: productId })),
  );
  return id;
}

/** Whoever changes a campaign, or takes from its budget, numbers or coupons, waits here. Lock sales first. */
export async function lockCampaigns(tx: Tx, ids: number[]): Promise<void> {
  await tx.selectFrom('campaigns').select('id').where('id', 'in', ids).orderBy('id').forNoKeyUpdate().execute();
}

/** What the sales of the row of `campaigns` in the query hold of its budget. */
export const usedBudget: RawBuilder<number> = sql`(
  select coalesce(sum(reward_minor), 0)::bigint from sales where campaign_id = campaigns.id and reserved)`;
