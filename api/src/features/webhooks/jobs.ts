import { sql } from 'kysely';
import { keptSince, retentionSettings } from '../../core/retention.ts';
import { SENDING_JOB } from '../../core/webhooks.ts';
import { deleteInBatches } from '../../platform/database/delete-in-batches.ts';
import { enqueue, type Job } from '../../platform/jobs/job.ts';
import { withSender } from './post-message.ts';
import { sendDueMessages } from './send-due-messages.ts';

const sendWebhooks: Job<object> = { ...SENDING_JOB, run: (platform) => withSender(platform, sendDueMessages) };

/** Retries come due as time passes, without an event. */
export const retryWebhooks: Job<void> = {
  name: 'retry-webhooks',
  schedule: '* * * * *',
  run: ({ db }) => enqueue(db, SENDING_JOB, {}, 'retry'),
};

export const forgetOldWebhookMessages: Job<void> = {
  name: 'forget-old-webhook-messages',
  schedule: '43 * * * *',
  async run(platform) {
    const since = await keptSince(platform, retentionSettings.webhooks);
    if (since) await deleteInBatches(platform.db, 'webhookMessages', sql`created_at < ${since}`);
  },
};

export const webhookJobs: Job[] = [sendWebhooks, retryWebhooks, forgetOldWebhookMessages];
