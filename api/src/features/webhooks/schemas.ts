import { z } from 'zod';
import { EVENT_TYPES } from '../../core/webhooks.ts';
import { id, idParams, ignoringReadOnly, instant, line } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { ownerQuery } from '../api-keys/schemas.ts';
import { FAILURES, MESSAGE_STATUSES, TEST_EVENT } from './tables.ts';

const eventType = z.enum(EVENT_TYPES);

export const webhook = z
  .object({
    id,
    name: z.string(),
    url: z.string(),
    events: z.array(eventType),
    active: z.boolean(),
    failingSince: instant.nullable().describe('Null if the last attempt succeeded, or there was none'),
    previousSecretUntil: instant.nullable().describe('Until then, messages are also signed with the former secret'),
    createdAt: instant,
  })
  .meta({ id: 'Webhook' });
export type Webhook = z.infer<typeof webhook>;

export const webhookWithSecret = webhook
  .extend({ secret: z.string().describe('For checking signatures. It is never shown again.') })
  .meta({ id: 'WebhookWithSecret' });
export type WebhookWithSecret = z.infer<typeof webhookWithSecret>;

const fields = z.strictObject({
  name: line(100).min(1),
  url: line(1000).min(1).describe('A public http or https address'),
  events: z.array(eventType).min(1).max(100),
  active: z.boolean().describe('Events that happen while it is off are not sent later'),
});

export const newWebhook = fields.extend({ active: fields.shape.active.default(true) });
export type NewWebhook = z.infer<typeof newWebhook>;

export const webhookPatch = ignoringReadOnly(fields.partial(), webhook);
export type WebhookPatch = z.infer<typeof webhookPatch>;

export const webhooksQuery = listQuery(['NAME', 'CREATED'], 'NAME_ASC').extend(ownerQuery.shape);
export type WebhooksQuery = z.infer<typeof webhooksQuery>;

const payload = z
  .object({
    type: z.enum([...EVENT_TYPES, TEST_EVENT]),
    timestamp: instant.describe('When the event happened'),
    data: z.object({
      id: z.int().describe("The record's id; in a test, the webhook's"),
      version: z.int().describe('Rises with each change of the record'),
      brand: z.string().nullable().describe("The brand's slug; null in a test"),
      partnerID: id.nullable().describe("The record's partner; null in a test"),
    }),
  })
  .meta({ id: 'WebhookPayload' });
export type Payload = z.infer<typeof payload>;

export const message = z
  .object({
    id: z.uuid().describe('The header `webhook-id`, the same in every attempt'),
    payload,
    status: z.enum(MESSAGE_STATUSES).describe('`PENDING` will be tried again by itself; `FAILED` will not'),
    attempts: z.int(),
    lastAttemptAt: instant.nullable(),
    nextAttemptAt: instant.nullable(),
    responseStatus: z.int().nullable(),
    failure: z.enum(FAILURES).nullable().describe('Why the last attempt failed'),
    durationMs: z.int().nullable(),
  })
  .meta({ id: 'WebhookMessage' });
export type Message = z.infer<typeof message>;

export const messageParams = idParams.extend({ messageID: z.uuid() });

export const messagesQuery = listQuery(['CREATED'], 'CREATED_DESC').extend({
  status: message.shape.status.optional(),
  type: payload.shape.type.optional(),
});
export type MessagesQuery = z.infer<typeof messagesQuery>;

export const requeued = z.object({ queued: z.int() });
