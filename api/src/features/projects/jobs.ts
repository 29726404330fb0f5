import { batches } from '../../platform/batches.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { lockInstallers, settleVolumes } from './installed-volume.ts';
import { placeSites } from './place-sites.ts';

/** Projects drop out of the ranking's twelve months as days pass. */
export const ageVolumes: Job = {
  name: 'age-project-volumes',
  schedule: '10 0 * * *',
  async run({ db, clock }) {
    const active = db.selectFrom('partnerBrands').select('partnerId').distinct().where('recentWatts', '>', 0);
    for (const ids of batches(
      (await active.execute()).map(({ partnerId }) => partnerId),
      100,
    )) {
      await inTransaction(db, async (tx) => {
        await lockInstallers(tx, ids);
        await settleVolumes(tx, ids, clock());
      });
    }
  },
};

export const projectJobs: Job[] = [placeSites, ageVolumes];
