import { DAY_MS, later } from '../../platform/clock.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { runUpload } from './run-upload.ts';
import { UPLOAD_LIMITS } from './schemas.ts';

/** Their rows hold personal data. */
export const forgetOldUploads: Job = {
  name: 'forget-old-project-uploads',
  schedule: '43 * * * *',
  async run({ db, clock }) {
    const oldest = later(clock(), -UPLOAD_LIMITS.days * DAY_MS);
    await db.deleteFrom('projectUploads').where('createdAt', '<=', oldest).execute();
  },
};

export const projectUploadJobs: Job[] = [runUpload, forgetOldUploads];
