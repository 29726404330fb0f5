import { sql } from 'kysely';
import { SENDING_JOB } from '../../core/webhooks.ts';
import type { Db } from '../../platform/database/db.ts';
import { enqueue } from '../../platform/jobs/job.ts';
import { attemptMessages } from './attempt-messages.ts';
import { messagesOf } from './find-webhooks.ts';
import type { Sender } from './post-message.ts';

const WEBHOOKS_AT_ONCE = 25;
const MESSAGES_AT_ONCE = 8;
const ROUND_MS = 5000;

const readyWebhooks = (db: Db, now: Date) =>
  db
    .selectFrom('webhooks')
    .where('active', '=', true)
    .where(sql<boolean>`(resting_until is null or resting_until <= ${now})`);

/** Those that have waited longest come first. */
function dueWebhooks(db: Db, now: Date): Promise<{ id: number }[]> {
  const dueAt = sql<Date>`(
    select min(next_attempt_at) from webhook_messages where webhook_id = webhooks.id and next_attempt_at is not null)`;
  return readyWebhooks(db, now).select('id').where(dueAt, '<=', now).orderBy(dueAt).limit(WEBHOOKS_AT_ONCE).execute();
}

async function sendUntil(sender: Sender, id: number, endOfRound: AbortSignal): Promise<void> {
  const { db, clock } = sender;
  while (!endOfRound.aborted) {
    const webhook = await readyWebhooks(db, clock()).selectAll().where('id', '=', id).executeTakeFirst();
    const due = messagesOf(db, id).where('nextAttemptAt', '<=', clock()).orderBy('nextAttemptAt').orderBy('position');
    const messages = await due.limit(MESSAGES_AT_ONCE).execute();
    if (!webhook || messages.length === 0) return;
    await attemptMessages(sender, webhook, messages);
  }
}

/** One short round, in which each webhook goes at its receiver's pace. What is left gets a round of its own. */
export async function sendDueMessages(sender: Sender): Promise<void> {
  const { db, clock } = sender;
  const webhooks = await dueWebhooks(db, clock());
  if (webhooks.length === 0) return;
  const endOfRound = AbortSignal.timeout(ROUND_MS);
  await Promise.all(webhooks.map(({ id }) => sendUntil(sender, id, endOfRound)));
  if ((await dueWebhooks(db, clock())).length > 0) await enqueue(db, SENDING_JOB, {});
}
