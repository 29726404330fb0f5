import type { Job } from '../../platform/jobs/job.ts';
import { forgetOldSignUps } from '../sign-up/unconfirmed.ts';

const forgetExpiredInvitations: Job = {
  name: 'forget-expired-invitations',
  schedule: '29 3 * * *',
  async run({ db, clock }) {
    await db.deleteFrom('takeOverInvitations').where('expiresAt', '<', clock()).execute();
  },
};

export const approvalJobs: Job[] = [forgetOldSignUps, forgetExpiredInvitations];
