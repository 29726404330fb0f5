import { type Expression, type SqlBool, sql } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import { DECIDED } from './statuses.ts';

/**
 * Opens an audit for each of the `stores` that has no undecided one in the campaign, and counts them. The condition may
 * use `stores` and `relation`. The caller has locked the campaign.
 */
export async function openAudits(
  tx: Tx,
  campaignId: number,
  stores: Expression<SqlBool>,
  dueOn: CalendarDate,
  now: Date,
): Promise<number> {
  const { rows } = await sql`
    insert into audits (campaign_id, store_id, store_name, partner_id, status, due_on, updated_at)
    select campaign.id, stores.id, stores.name, stores.partner_id, 'OPEN', ${dueOn}::date, ${now}::timestamptz
    from audit_campaigns as campaign
    join partner_brands as relation on relation.brand_id = campaign.brand_id
    join stores on stores.partner_id = relation.partner_id
    where campaign.id = ${campaignId} and stores.approval = 'APPROVED' and ${stores} and not exists (
      select from audits where campaign_id = campaign.id and store_id = stores.id and status <> all(${DECIDED}::text[]))
    order by stores.id
    returning id`.execute(tx);
  return rows.length;
}

export const deletingUnstarted = (tx: Tx) => tx.deleteFrom('audits').where('questions', 'is', null);
