import { DAY_MS, later } from '../../platform/clock.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { mailRequestedLink } from './recovery.ts';

const forgetExpiredSecrets: Job = {
  name: 'forget-expired-secrets',
  schedule: '23 3 * * *',
  async run({ db, clock }) {
    await db.deleteFrom('sessions').where('expiresAt', '<', clock()).execute();
    await db.deleteFrom('oneTimeSecrets').where('expiresAt', '<', clock()).execute();
    await db
      .deleteFrom('signInAttempts')
      .where('lastAt', '<', later(clock(), -30 * DAY_MS))
      .execute();
  },
};

export const accountJobs: Job[] = [mailRequestedLink, forgetExpiredSecrets];
