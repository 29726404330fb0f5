import type { Job } from '../../platform/jobs/job.ts';
import { placeSearches, placeStores } from './places.ts';

/** A report itself places only what is recent, and not much of it. */
const placeForReports: Job = {
  name: 'place-searches-and-stores',
  schedule: '41 2 * * *',
  async run({ db }) {
    await placeSearches(db, {});
    await placeStores(db, {});
  },
};

export const reportJobs: Job[] = [placeForReports];
