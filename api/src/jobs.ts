import type { Job } from './platform/jobs/job.ts';
import { resumeMail, sendMail } from './platform/mail/outbox.ts';

export const JOBS: Job[] = [sendMail, resumeMail];
