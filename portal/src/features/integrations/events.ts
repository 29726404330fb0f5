import type { Schemas } from '../../api/types.ts';

export type EventType = Schemas['Webhook']['events'][number];

/** As a record, so that the compiler reports an event that the API has gained. */
const OFFERED: Record<EventType, true> = {
  'lead.created': true,
  'lead.updated': true,
  'project.registered': true,
  'project.updated': true,
  'project.invalidated': true,
  'project.reversed': true,
  'certificate.issued': true,
  'certificate.revoked': true,
  'voucher.created': true,
  'voucher.updated': true,
  'budget_request.created': true,
  'budget_request.updated': true,
  'sale.submitted': true,
  'sale.updated': true,
  'sale.action_needed': true,
  'sale.approved': true,
  'sale.completed': true,
  'sale.declined': true,
  'sale.cancelled': true,
  'budget.changed': true,
  'coins.changed': true,
};

export const EVENT_TYPES = Object.keys(OFFERED);
