import { accountJobs } from './features/accounts/jobs.ts';
import { approvalJobs } from './features/approvals/jobs.ts';
import { forgetExpiredCaptchas } from './features/captcha/behind-captcha.ts';
import { leadJobs } from './features/leads/jobs.ts';
import { partnerJobs } from './features/partners/jobs.ts';
import { importJobs } from './features/saved-imports/jobs.ts';
import { settingJobs } from './features/settings/jobs.ts';
import { storeJobs } from './features/stores/jobs.ts';
import type { Job } from './platform/jobs/job.ts';
import { resumeMail, sendMail } from './platform/mail/outbox.ts';

export const JOBS: Job[] = [
  sendMail,
  resumeMail,
  forgetExpiredCaptchas,
  ...partnerJobs,
  ...approvalJobs,
  ...storeJobs,
  ...leadJobs,
  ...importJobs,
  ...settingJobs,
  ...accountJobs,
];
