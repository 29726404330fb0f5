import type { Generated, Selectable } from 'kysely';
import type { WebhookEvent } from '../../core/webhooks.ts';
import type { Json, Tables } from '../../platform/database/tables.ts';

export const TEST_EVENT = 'webhook.test';
export const MESSAGE_STATUSES = ['PENDING', 'DELIVERED', 'FAILED'] as const;
export const FAILURES = ['HTTP_STATUS', 'TIMEOUT', 'UNREACHABLE', 'PRIVATE_ADDRESS'] as const;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    webhooks: {
      id: Generated<number>;
      partnerId: number | null;
      brandId: number | null;
      name: string;
      url: string;
      events: WebhookEvent['type'][];
      active: boolean;
      /** Signing needs the secret itself, so it cannot be hashed. */
      secret: string;
      previousSecret: string | null;
      previousSecretUntil: Date | null;
      failingSince: Date | null;
      /** A receiver that is down is left alone until then, however many messages wait. */
      restingUntil: Date | null;
      createdAt: Date;
    };
    /** One event for one webhook, with the outcome of its last attempt. `core/webhooks.ts` adds them. */
    webhookMessages: {
      id: Generated<string>;
      position: Generated<number>;
      webhookId: number;
      type: WebhookEvent['type'] | typeof TEST_EVENT;
      data: Json<{ id: number; version: number; brand: string | null; partnerID: number | null }>;
      status: Generated<(typeof MESSAGE_STATUSES)[number]>;
      attempts: Generated<number>;
      nextAttemptAt: Date | null;
      lastAttemptAt: Date | null;
      responseStatus: number | null;
      failure: (typeof FAILURES)[number] | null;
      durationMs: number | null;
      createdAt: Date;
    };
  }
}

export type WebhookRow = Selectable<Tables['webhooks']>;
export type MessageRow = Selectable<Tables['webhookMessages']>;
