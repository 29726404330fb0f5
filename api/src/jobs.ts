import { forgetExpiredCaptchas } from './features/captcha/behind-captcha.ts';
import type { Job } from './platform/jobs/job.ts';
import { resumeMail, sendMail } from './platform/mail/outbox.ts';

export const JOBS: Job[] = [sendMail, resumeMail, forgetExpiredCaptchas];
