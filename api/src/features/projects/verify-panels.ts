import { anyText } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { lockProjects } from './reach.ts';
import { touchProjects } from './settle-projects.ts';
import { rereadPanels } from './write-panels.ts';

/** After deliveries of these serials were saved or removed. It releases the coins that were held for them. */
export async function verifyDeliveredPanels(tx: Tx, brandId: number, serialKeys: string[], now: Date): Promise<void> {
  const holders = await tx
    .selectFrom('projectPanels')
    .select('projectId')
    .distinct()
    .where('serialKey', '=', anyText(serialKeys))
    .execute();
  if (holders.length === 0) return;
  const projects = await lockProjects(
    tx,
    holders.map(({ projectId }) => projectId),
  );
  const ids = projects.filter((own) => own.brandId === brandId && own.status !== 'REVERSED').map(({ id }) => id);
  await touchProjects(tx, null, await rereadPanels(tx, ids), ['panels'], now);
}
