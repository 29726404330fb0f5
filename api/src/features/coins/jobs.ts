import type { Job } from '../../platform/jobs/job.ts';
import { expireDueAccounts } from '../ledger/lock-accounts.ts';
import { lockDueLevels } from './levels.ts';
import { settlePendingCoins } from './pending.ts';
import { warnOfExpiry } from './warn-of-expiry.ts';

// Hourly, since each programme has its own midnight. No request waits for either.
export const expireCoins: Job<void> = {
  name: 'expire-coins',
  schedule: '1 * * * *',
  run: ({ db, clock }) => expireDueAccounts(db, clock()),
};

export const lockProgrammeLevels: Job<void> = {
  name: 'lock-programme-levels',
  schedule: '2 * * * *',
  run: ({ db, clock }) => lockDueLevels(db, clock()),
};

export const warnOfCoinExpiry: Job<void> = { name: 'warn-of-coin-expiry', schedule: '23 6 * * *', run: warnOfExpiry };

export const coinJobs: Job[] = [settlePendingCoins, expireCoins, lockProgrammeLevels, warnOfCoinExpiry];
