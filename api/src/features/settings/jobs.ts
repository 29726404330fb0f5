import type { Job } from '../../platform/jobs/job.ts';
import { refreshBrandListings } from '../listings/refresh-listings.ts';

export const refreshListingsOfBrand: Job<{ brandID: number }> = {
  name: 'refresh-brand-listings',
  run: ({ db, clock }, { brandID }) => refreshBrandListings(db, brandID, clock()),
};

export const settingJobs: Job[] = [refreshListingsOfBrand];
