import type { Job } from '../../platform/jobs/job.ts';
import { mailSaleNews } from './sale-mail.ts';

export const saleJobs: Job[] = [mailSaleNews];
