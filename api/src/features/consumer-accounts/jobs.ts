import type { Job } from '../../platform/jobs/job.ts';

export const consumerAccountJobs: Job[] = [];
