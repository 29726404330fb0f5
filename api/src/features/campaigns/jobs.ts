import { batches } from '../../platform/batches.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import { enqueue, type Job } from '../../platform/jobs/job.ts';
import { refreshListings } from '../listings/refresh-listings.ts';

export const MOST_STORES_AT_ONCE = 200;

const storesMarkedFor = (db: Db, campaignId: number) =>
  db
    .selectFrom('readyDemoDevices')
    .innerJoin('demoDevices', 'demoDevices.id', 'demoDeviceId')
    .select('storeId')
    .distinct()
    .where('campaignId', '=', campaignId);

const idsOf = (rows: { storeId: number }[]): number[] => rows.map(({ storeId }) => storeId);

export const refreshCampaignListings: Job<{ campaignID: number }> = {
  name: 'refresh-campaign-listings',
  async run({ db, clock }, { campaignID }) {
    for (const stores of batches(await storesMarkedFor(db, campaignID).execute())) {
      await inTransaction(db, (tx) => refreshListings(tx, idsOf(stores), clock()));
    }
  },
};

/** Lets the locator follow a campaign's new dates or products: at once for a few stores, else by a job. */
export async function settleCampaignListings(tx: Tx, campaignID: number, now: Date): Promise<void> {
  const stores = await storesMarkedFor(tx, campaignID)
    .limit(MOST_STORES_AT_ONCE + 1)
    .execute();
  if (stores.length <= MOST_STORES_AT_ONCE) await refreshListings(tx, idsOf(stores), now);
  else await enqueue(tx, refreshCampaignListings, { campaignID }, String(campaignID));
}
