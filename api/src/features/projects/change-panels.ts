import type { Actor } from '../../core/actor.ts';
import type { Tx } from '../../platform/database/db.ts';
import { finishChange } from './change-project.ts';
import { claimsOn } from './claim-serials.ts';
import { totalsOf } from './completion.ts';
import { selectPanels } from './find-panels.ts';
import {
  MOST_PANELS,
  type PanelChange,
  type PanelRequest,
  type PanelResult,
  type PanelSelector,
} from './panel-schemas.ts';
import { checkMayRework, lockProject } from './reach.ts';
import { resolvePanels, tooManyPanels } from './resolve-panels.ts';
import type { Panel, ProjectRow } from './tables.ts';
import { insertPanels } from './write-panels.ts';

async function removePanels(tx: Tx, project: ProjectRow, selectors: PanelSelector[]): Promise<number> {
  let removed = 0;
  for (const selector of selectors) {
    const ids = (await selectPanels(tx, project, selector)).clearSelect().select('projectPanels.id');
    removed += Number((await tx.deleteFrom('projectPanels').where('id', 'in', ids).executeTakeFirst()).numDeletedRows);
  }
  return removed;
}

async function addPanels(tx: Tx, { id, brandId }: ProjectRow, requests: PanelRequest[]): Promise<PanelResult[]> {
  const resolved = await resolvePanels(tx, brandId, requests);
  const claims = await claimsOn(
    tx,
    brandId,
    resolved.flatMap(({ panels }) => panels.flatMap((own) => own.serialKey ?? [])),
  );
  const present = await tx.selectFrom('projectPanels').selectAll().where('projectId', '=', id).execute();
  const keys = new Set(present.map(({ serialKey }) => serialKey));
  const added: Panel[][] = [];

  const results = resolved.map(({ panels, refusal, removedPrefix }, index): PanelResult => {
    const fresh = panels.filter(({ serialKey }) => serialKey === null || !keys.has(serialKey));
    for (const { serialKey } of fresh) keys.add(serialKey);
    added.push(fresh);
    const { panelCount, unverifiedCount } = totalsOf(fresh);
    const [first] = panels;
    return {
      rowNr: requests[index]?.rowNr ?? index + 1,
      outcome: refusal ?? (panelCount > 0 ? 'ADDED' : 'REPEATED'),
      serialnumber: first && panels.length === 1 ? first.serial : null,
      model: first && panels.every(({ model }) => model === first.model) ? first.model : null,
      added: panelCount,
      unverified: unverifiedCount,
      taken: fresh.filter(({ serialKey }) => serialKey && (claims.get(serialKey) ?? id) !== id).length,
      removedPrefix: removedPrefix ?? null,
    };
  });
  if (totalsOf([...present, ...added.flat()]).panelCount > MOST_PANELS) throw tooManyPanels();
  await insertPanels(
    tx,
    added.flat().map((panel) => ({ ...panel, projectId: id })),
  );
  return results;
}

/** Removes, then adds. A request that cannot be met is reported and the others stand, since scans come one by one. */
export async function changePanels(
  tx: Tx,
  actor: Actor,
  id: number,
  { add, remove, scanned }: PanelChange,
  now: Date,
): Promise<{ removed: number; results: PanelResult[] }> {
  const project = await lockProject(tx, actor, id);
  checkMayRework(actor, project);
  const removed = await removePanels(tx, project, remove);
  const results = await addPanels(tx, project, add);
  if (removed === 0 && results.every(({ added }) => added === 0)) return { removed, results };

  if (scanned && project.status === 'CONCEPT' && project.source === 'PORTAL') {
    await tx.updateTable('projects').set({ source: 'SCANNER' }).where('id', '=', id).execute();
  }
  await finishChange(tx, actor, id, { fields: ['panels'] }, now);
  return { removed, results };
}
