import type { Tx } from '../platform/database/db.ts';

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
] as const;

/** Names a record and nothing more, so that no personal data is stored or sent. */
export interface WebhookEvent {
  type: (typeof EVENT_TYPES)[number];
  brandId: number;
  partnerId: number;
  id: number;
  /** Rises with each change of the record, since events arrive in any order. */
  version: number;
}

/** Queues the events, with the caller's transaction, for the webhooks of their partner and their brand. */
export async function publish(_tx: Tx, _events: WebhookEvent[], _now: Date): Promise<void> {}
