// The facts that several reports add up.
import { type RawBuilder, sql } from 'kysely';
import { type Stage, statusesOf } from '../sales/statuses.ts';
import type { StoreEventCount } from '../statistics/write-counts.ts';
import { partners, squares, stores } from './owners.ts';
import type { Facts, Question } from './report.ts';

type EventKind = StoreEventCount['kind'];

export const dayOf = (column: string): RawBuilder<string> => sql`(${sql.ref(column)} at time zone 'UTC')::date`;

export const searches = (question: Question, sums: Facts['sums'] = {}): Facts => ({
  rows: sql`select square as owner, day, count, unmet from search_counts where brand_id = ${question.brandId}`,
  owners: squares(question),
  sums: { searches: sql`sum(count)`, ...sums },
});

/** Each sum counts the given kinds of event. */
export function storeEvents(question: Question, kinds: Record<string, EventKind[]>): Facts {
  const isOneOf = (some: EventKind[]): RawBuilder<boolean> => sql`kind in (${sql.join(some)})`;
  return {
    rows: sql`
      select store_id as owner, day, kind, count from store_event_counts
      where brand_id = ${question.brandId} and ${isOneOf(Object.values(kinds).flat())}`,
    owners: stores(question),
    sums: Object.fromEntries(
      Object.entries(kinds).map(([name, some]) => [name, sql`sum(count) filter (where ${isOneOf(some)})`]),
    ),
  };
}

export const registeredProjects = (question: Question, sums: Facts['sums']): Facts => ({
  rows: sql`
    select installer_id as owner, ${dayOf('registeredAt')} as day, distributor_id, panel_watts
    from projects where brand_id = ${question.brandId} and status = 'REGISTERED'`,
  owners: partners(question),
  columns: { DISTRIBUTOR: 'distributorId' },
  sums,
});

export const inStage = (...stages: Stage[]): RawBuilder<boolean> => sql`status = any(${statusesOf(...stages)}::text[])`;

/** One for each product of a sale. What consumers register themselves counts for the store that they bought from. */
export const saleItems = (question: Question, sums: Facts['sums']): Facts => ({
  rows: sql`
    select coalesce(sales.partner_id, stores.partner_id) as owner, ${dayOf('submittedAt')} as day,
      sales.id as sale_id, sales.status, campaign_id, product_id, family, quantity, paid.id is not null as is_paid,
      case when reward = 'CASHBACK' and currency = ${question.currency ?? ''}
        then quantity::bigint * item.amount_minor end as cashback
    from sales join sale_items as item on item.sale_id = sales.id
      left join products on products.id = product_id
      left join stores on stores.id = store_id
      left join payouts as paid on paid.sale_id = sales.id and paid.status = 'PAID'
    where sales.brand_id = ${question.brandId} and sales.status not in ('DRAFT', 'CANCELLED')`,
  owners: partners(question),
  columns: { CAMPAIGN: 'campaignId', PRODUCT: 'productId', FAMILY: 'family' },
  sums,
});
