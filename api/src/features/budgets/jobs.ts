import { inTransaction } from '../../platform/database/db.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { lockDueLevels } from '../coins/levels.ts';
import { allProgrammes } from '../programmes/programmes.ts';
import { grantSupportFund } from './grants/support-fund.ts';

export const grantSupportFunds: Job<void> = {
  name: 'grant-support-funds',
  schedule: '12 * * * *',
  async run({ db, clock }) {
    const now = clock();
    await lockDueLevels(db, now);
    for (const programme of await allProgrammes(db)) {
      await inTransaction(db, (tx) => grantSupportFund(tx, programme, now));
    }
  },
};

export const budgetJobs: Job[] = [grantSupportFunds];
