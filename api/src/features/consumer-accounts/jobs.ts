import type { Job } from '../../platform/jobs/job.ts';
import { forgetUnconfirmedSubscriptions, mailConfirmationLink } from '../newsletter/subscribe.ts';
import { forgetOldConsumerSignUps } from './sign-up.ts';

export const consumerAccountJobs: Job[] = [
  forgetOldConsumerSignUps,
  mailConfirmationLink,
  forgetUnconfirmedSubscriptions,
];
