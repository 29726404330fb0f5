import { type RawBuilder, sql } from 'kysely';
import { batches } from '../../platform/batches.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import { enqueue, type Job } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { lockInstallers } from '../projects/installed-volume.ts';
import { lockProjects } from '../projects/reach.ts';
import type { ProjectRow } from '../projects/tables.ts';
import { settleCoins } from './settle-coins.ts';

export const SETTLED_AT_ONCE = 200;

/**
 * True for a row of `projectCoins as award` that something outside the project has overtaken: the programme's rules
 * have changed, the installer has joined one, or the catalog has renamed a product that no rate covered.
 */
export const IS_PENDING: RawBuilder<boolean> = sql`case
  when award.programme_id is null
    then (award.partner_id, award.brand_id) in (select partner_id, brand_id from programme_members)
  else award.revision < (select revision from programmes where id = award.programme_id)
    or award.lines @> '[{"coinsPerKw": null}]' and exists (
      select from jsonb_to_recordset(award.lines) as line ("productID" int, model text, family text, "coinsPerKw" numeric)
        join products on products.id = "productID"
      where "coinsPerKw" is null and (line.model, line.family) is distinct from (products.name, products.family)) end`;

export interface Extent {
  brandID?: number;
  partnerID?: number;
}

export function findPending(
  db: Db,
  { brandID, partnerID }: Extent,
): Promise<{ projectId: number; partnerId: number }[]> {
  let pending = db.selectFrom('projectCoins as award').select(['projectId', 'partnerId']).where(IS_PENDING);
  if (brandID) pending = pending.where('brandId', '=', brandID);
  if (partnerID) pending = pending.where('partnerId', '=', partnerID);
  return pending.orderBy('projectId').execute();
}

/** Settles the coins of locked projects that have not changed themselves. */
export async function settleAgain(tx: Tx, projects: ProjectRow[], authorId: number | null, now: Date): Promise<void> {
  await lockInstallers(
    tx,
    projects.map(({ installerId }) => installerId),
  );
  await settleCoins(tx, projects, authorId, now);
}

type Order = Extent & { authorID?: number };

export async function settlePending({ db, clock }: Pick<Platform, 'db' | 'clock'>, order: Order): Promise<void> {
  const ids = (await findPending(db, order)).map(({ projectId }) => projectId);
  for (const batch of batches(ids, SETTLED_AT_ONCE)) {
    await inTransaction(db, async (tx) =>
      settleAgain(tx, await lockProjects(tx, batch), order.authorID ?? null, clock()),
    );
  }
}

/** It also runs by the clock, for the changes that queue nothing, such as an import of partners or products. */
export const settlePendingCoins: Job<Order | undefined> = {
  name: 'settle-pending-coins',
  schedule: '3,18,33,48 * * * *',
  run: (platform, order) => settlePending(platform, order ?? {}),
};

/** After a change that may have brought a partner into a programme. */
export async function queuePendingCoins(tx: Tx, partnerID: number, authorID: number): Promise<void> {
  if ((await findPending(tx, { partnerID })).length > 0) await enqueue(tx, settlePendingCoins, { partnerID, authorID });
}
