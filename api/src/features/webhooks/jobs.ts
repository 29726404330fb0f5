import { SENDING_JOB } from '../../core/webhooks.ts';
import { DAY_MS, later } from '../../platform/clock.ts';
import { enqueue, type Job } from '../../platform/jobs/job.ts';
import { withSender } from './post-message.ts';
import { sendDueMessages } from './send-due-messages.ts';

const KEPT_MS = 30 * DAY_MS;
const DELETED_AT_ONCE = 2000;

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
  async run({ db, clock }) {
    const old = db.selectFrom('webhookMessages').select('id').where('createdAt', '<', later(clock(), -KEPT_MS));
    const deletion = db
      .deleteFrom('webhookMessages')
      .where('id', 'in', old.limit(DELETED_AT_ONCE))
      .returning('position');
    while ((await deletion.execute()).length === DELETED_AT_ONCE);
  },
};

export const webhookJobs: Job[] = [sendWebhooks, retryWebhooks, forgetOldWebhookMessages];
