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

export async function setCampaignProducts(tx: Tx, campaignId: number, productIds: number[]): Promise<void> {
  await tx.deleteFrom('campaignProducts').where('campaignId', '=', campaignId).execute();
  await sql`
    insert into campaign_products (campaign_id, product_id)
    select distinct ${campaignId}::int, unnest(${productIds}::int[])`.execute(tx);
}

export async function createCampaign(
  tx: Tx,
  { productIds = [], ...campaign }: Insertable<Tables['campaigns']> & { productIds?: number[] },
): Promise<number> {
  const { id } = await tx.insertInto('campaigns').values(campaign).returning('id').executeTakeFirstOrThrow();
  await setCampaignProducts(tx, id, productIds);
  return id;
}
