import { later, MINUTE_MS } from '../../platform/clock.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import { logWebhookChange } from './manage-webhooks.ts';
import { type Outcome, postMessage, type Sender } from './post-message.ts';
import type { MessageRow, WebhookRow } from './tables.ts';

/** After the first failed attempt, the second, and so on: about three days in all. */
const RETRY_MINUTES = [1, 5, 30, 120, 300, 600, 840, 1200, 1440];
const REST_MS = MINUTE_MS / 2;
const GONE = 410;

/** Only a message that was waiting is tried again: a replay by hand is one attempt. */
function afterAttempt(message: MessageRow, outcome: Outcome, now: Date): MessageRow {
  const minutes = outcome.failure && message.status === 'PENDING' ? RETRY_MINUTES[message.attempts] : undefined;
  return {
    ...message,
    ...outcome,
    status: minutes ? 'PENDING' : outcome.failure ? 'FAILED' : 'DELIVERED',
    attempts: message.attempts + 1,
    lastAttemptAt: now,
    nextAttemptAt: minutes ? later(now, minutes * MINUTE_MS) : null,
  };
}

async function recordHealth(tx: Tx, webhook: WebhookRow, attempted: MessageRow[], now: Date): Promise<void> {
  const isFailing = attempted.every(({ failure }) => failure);
  const isSilent = attempted.every(({ responseStatus }) => responseStatus === null);
  const isGone = webhook.active && attempted.some(({ responseStatus }) => responseStatus === GONE);
  if (!isFailing && !isGone && !webhook.failingSince) return;
  await tx
    .updateTable('webhooks')
    .set({
      failingSince: isFailing ? (webhook.failingSince ?? now) : null,
      restingUntil: isSilent ? later(now, REST_MS) : null,
      active: isGone ? false : undefined,
    })
    .where('id', '=', webhook.id)
    .execute();
  if (isGone) await logWebhookChange(tx, null, webhook, { action: 'UPDATED', fields: ['active'] }, now);
}

/** Posts the messages side by side, and records what became of them. */
export async function attemptMessages(
  sender: Sender,
  webhook: WebhookRow,
  messages: MessageRow[],
): Promise<MessageRow[]> {
  const { db, clock } = sender;
  const attempted = await Promise.all(
    messages.map(async (message) => afterAttempt(message, await postMessage(sender, webhook, message), clock())),
  );
  await inTransaction(db, async (tx) => {
    // The webhook before its messages, as when it is deleted.
    await tx.selectFrom('webhooks').select('id').where('id', '=', webhook.id).forNoKeyUpdate().execute();
    await recordHealth(tx, webhook, attempted, clock());
    for (const { id, data: _unchanged, ...columns } of attempted) {
      await tx.updateTable('webhookMessages').set(columns).where('id', '=', id).execute();
    }
  });
  return attempted;
}
