import type { Actor } from '../../core/actor.ts';
import { SENDING_JOB } from '../../core/webhooks.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import { enqueue } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound } from '../../platform/problem.ts';
import { attemptMessages } from './attempt-messages.ts';
import { describeMessage, getWebhook, messagesOf } from './find-webhooks.ts';
import { logWebhookChange } from './manage-webhooks.ts';
import { withSender } from './post-message.ts';
import type { Message } from './schemas.ts';
import { type MessageRow, TEST_EVENT } from './tables.ts';

/** It counts as failed until it has arrived, so no job picks it up. Returns its id. */
export async function addTestMessage(tx: Tx, actor: Actor, webhookId: number, now: Date): Promise<string> {
  await getWebhook(tx, actor, webhookId);
  const data = JSON.stringify({ id: webhookId, version: 1, brand: null, partnerID: null });
  const message = { webhookId, type: TEST_EVENT, data, status: 'FAILED', createdAt: now } as const;
  return (await tx.insertInto('webhookMessages').values(message).returning('id').executeTakeFirstOrThrow()).id;
}

/** Makes one attempt while the caller waits, even if the webhook is off. */
export async function sendNow(platform: Platform, actor: Actor, id: number, messageId: string): Promise<Message> {
  const { db, clock } = platform;
  const webhook = await getWebhook(db, actor, id);
  const message = await messagesOf(db, id).where('id', '=', messageId).executeTakeFirst();
  if (!message) throw notFound('message');
  await inTransaction(db, (tx) => logWebhookChange(tx, actor, webhook, { action: 'SENT' }, clock()));
  const [attempted] = await withSender(platform, (sender) => attemptMessages(sender, webhook, [message]));
  return describeMessage(attempted as MessageRow);
}

/** Each starts its retries anew. Returns how many there were. */
export async function requeueFailed(tx: Tx, actor: Actor, id: number, now: Date): Promise<number> {
  const webhook = await getWebhook(tx, actor, id);
  await tx.updateTable('webhooks').set({ restingUntil: null }).where('id', '=', id).execute();
  const { length } = await tx
    .updateTable('webhookMessages')
    .set({ status: 'PENDING', attempts: 0, nextAttemptAt: now })
    .where('webhookId', '=', id)
    .where('status', '=', 'FAILED')
    .where('type', '!=', TEST_EVENT)
    .returning('position')
    .execute();
  await enqueue(tx, SENDING_JOB, {});
  if (length > 0) await logWebhookChange(tx, actor, webhook, { action: 'SENT' }, now);
  return length;
}
