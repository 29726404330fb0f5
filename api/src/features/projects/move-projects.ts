import type { Tx } from '../../platform/database/db.ts';
import { lockProjects } from './reach.ts';
import { touchProjects } from './settle-projects.ts';

/** Before a distributor is merged into another. */
export async function moveProjectsToDistributor(tx: Tx, fromId: number, toId: number, now: Date): Promise<void> {
  const named = await tx.selectFrom('projects').select('id').where('distributorId', '=', fromId).execute();
  const ids = named.map(({ id }) => id);
  await lockProjects(tx, ids);
  await tx.updateTable('projects').set({ distributorId: toId }).where('distributorId', '=', fromId).execute();
  await touchProjects(tx, null, ids, ['distributorID'], now);
}
