// Conditions on the row of `campaigns` in a query.
import { type RawBuilder, sql } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';

/** True if the campaign is shown to the partner or, for null, to consumers. */
export function isAddressedTo(partnerId: number | null): RawBuilder<boolean> {
  if (partnerId === null) return sql`(campaigns.active and campaigns.visible_for_consumers)`;
  return sql`(campaigns.active and campaigns.visible_for_traders and exists (
    select from partner_brands as relation join partners on partners.id = relation.partner_id
    where relation.partner_id = ${partnerId} and relation.brand_id = campaigns.brand_id and relation.active
      and (campaigns.countries = '{}' or partners.country = any(campaigns.countries) or exists (
        select from stores where stores.partner_id = partners.id and stores.country = any(campaigns.countries)))
      and (campaigns.tiers = '{}' and campaigns.channel_ids = '{}' and campaigns.partner_ids = '{}'
        or relation.tier = any(campaigns.tiers)
        or partners.id = any(campaigns.partner_ids)
        or exists (
          select from channel_partners as member
          where member.partner_id = partners.id and member.channel_id = any(campaigns.channel_ids)))))`;
}

export const takesSalesOn = (day: CalendarDate): RawBuilder<boolean> => sql`(
  campaigns.reward is not null and campaigns.active and campaigns.registrable and not campaigns.archived
  and ${day}::date between campaigns.starts_on and coalesce(campaigns.register_until, campaigns.ends_on, 'infinity'))`;
