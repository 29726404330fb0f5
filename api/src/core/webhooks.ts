import { sql } from 'kysely';
import type { Tx } from '../platform/database/db.ts';
import { enqueue, type Job } from '../platform/jobs/job.ts';

export const EVENT_TYPES = [
  'lead.created',
  'lead.updated',
  'project.registered',
  'project.updated',
  'project.invalidated',
  'project.reversed',
  'certificate.issued',
  'certificate.revoked',
  'coins.changed',
  'voucher.created',
  'voucher.updated',
  'budget.changed',
  'budget_request.created',
  'budget_request.updated',
  'sale.submitted',
  'sale.updated',
  'sale.action_needed',
  'sale.approved',
  'sale.completed',
  'sale.declined',
  'sale.cancelled',
] as const;

/** Names a record and nothing more, so that no personal data is stored or sent. */
export interface WebhookEvent {
  type: (typeof EVENT_TYPES)[number];
  brandId: number;
  /** Null for what a consumer has registered alone. */
  partnerId: number | null;
  id: number;
  /** Rises with each change of the record, since events arrive in any order. */
  version: number;
}

/** All sending shares one queue, so stalled receivers hold one worker at most. */
export const SENDING_JOB: Omit<Job<object>, 'run'> = { name: 'send-webhooks', queue: () => 'webhooks' };

/**
 * Queues the events, with the caller's transaction, for the webhooks of their partner and their brand. It is one query
 * unless somebody subscribes. The lock keeps a webhook that is being deleted from failing the caller's work.
 */
export async function publish(tx: Tx, events: WebhookEvent[], now: Date): Promise<void> {
  if (events.length === 0) return;
  const column = (name: keyof WebhookEvent): unknown[] => events.map((event) => event[name]);
  const [brandIds, partnerIds] = [column('brandId'), column('partnerId')];
  const { rows } = await sql`
    with subscribed as (
      select id, partner_id, brand_id, events from webhooks
      where active and (brand_id = any(${brandIds}::int[]) or partner_id = any(${partnerIds}::int[])) for key share)
    insert into webhook_messages (webhook_id, type, data, next_attempt_at, created_at)
    select subscribed.id, type, json_build_object(
      'id', event.id, 'version', version,
      'brand', (select slug from brands where id = event.brand_id), 'partnerID', event.partner_id), ${now}, ${now}
    from subscribed join unnest(
      ${column('type')}::text[], ${brandIds}::int[], ${partnerIds}::int[],
      ${column('id')}::bigint[], ${column('version')}::bigint[]
    ) as event (type, brand_id, partner_id, id, version) on type = any(events)
    where subscribed.brand_id = event.brand_id or subscribed.partner_id = event.partner_id and exists (
      select from partner_brands join partners on partners.id = partner_id
      where partner_id = event.partner_id and brand_id = event.brand_id and active and partners.approval = 'APPROVED')
    returning 1`.execute(tx);
  if (rows.length > 0) await enqueue(tx, SENDING_JOB, {});
}
