import type { Job } from '../../platform/jobs/job.ts';
import { placeStoresAgain } from './place-again.ts';

export const storeJobs: Job[] = [placeStoresAgain];
