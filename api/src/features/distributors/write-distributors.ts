import { sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';

export interface NewDistributor {
  name: string;
  countries: string[];
  status?: Tables['distributors']['status'];
  partnerId?: number | null;
  proposedById?: number | null;
}

export async function createDistributor(
  tx: Tx,
  brandId: number,
  { status = 'LISTED', ...fields }: NewDistributor,
  now: Date,
): Promise<number> {
  const insert = tx.insertInto('distributors').values({ ...fields, status, brandId, createdAt: now });
  return (await insert.returning('id').executeTakeFirstOrThrow()).id;
}

/** Says whether the link is new. */
export async function linkInstaller(tx: Tx, distributorId: number, installerId: number): Promise<boolean> {
  const insert = tx.insertInto('distributorInstallers').values({ distributorId, installerId });
  const added = await insert
    .onConflict((conflict) => conflict.doNothing())
    .returning('installerId')
    .execute();
  return added.length > 0;
}

export async function setDefaultDistributor(
  tx: Tx,
  installerId: number,
  brandId: number,
  distributorId: number,
): Promise<void> {
  await tx
    .insertInto('defaultDistributors')
    .values({ installerId, brandId, distributorId })
    .onConflict((conflict) => conflict.columns(['installerId', 'brandId']).doUpdateSet({ distributorId }))
    .execute();
}

const DISTRIBUTORS_LOCK = 7_460_015;

/** Changes to a brand's distributors take turns, or one name could be listed twice. */
export async function lockDistributors(tx: Tx, brandId: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(${DISTRIBUTORS_LOCK}::int, ${brandId}::int)`.execute(tx);
}
