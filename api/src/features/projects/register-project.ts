import type { Actor } from '../../core/actor.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { checkComplete, hasNoSerials } from './completion.ts';
import { lockInstallers } from './installed-volume.ts';
import { lockProject } from './reach.ts';
import { nextVersions, settleProjects } from './settle-projects.ts';
import type { ProjectRow } from './tables.ts';
import { rereadPanels } from './write-panels.ts';

/** Without serials, only the installer, site and day can show that a project was registered before. */
export async function markLikelyDuplicates(tx: Tx, projects: ProjectRow[]): Promise<ProjectRow[]> {
  const ids = projects.filter(hasNoSerials).map(({ id }) => id);
  if (ids.length === 0) return projects;
  // With serials in the batch, the installers' lock has to wait until those are claimed.
  if (ids.length === projects.length)
    await lockInstallers(
      tx,
      projects.map(({ installerId }) => installerId),
    );
  const marked = await tx
    .updateTable('projects')
    .set(({ selectFrom }) => ({
      likelyDuplicateOfId: selectFrom('projects as earlier')
        .select(({ fn }) => fn.min('earlier.id').as('id'))
        .whereRef('earlier.siteKey', '=', 'projects.siteKey')
        .where('earlier.status', 'in', ['REGISTERED', 'INVALID'])
        .where(({ or, eb, ref }) => or([eb('earlier.id', 'not in', ids), eb('earlier.id', '<', ref('projects.id'))])),
    }))
    .where('id', 'in', ids)
    .returningAll()
    .execute();
  return projects.map((project) => marked.find(({ id }) => id === project.id) ?? project);
}

/** Registers a complete draft. A serial number can belong to one registered project only. */
export async function registerProject(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const { status } = await lockProject(tx, actor, id);
  if (status !== 'CONCEPT') throw new Problem(409, 'project_registered', 'The project is registered already.');

  await rereadPanels(tx, [id]);
  await tx.updateTable('projects').set({ status: 'REGISTERED', registeredAt: now }).where('id', '=', id).execute();
  const projects = await nextVersions(tx, [id], now);
  for (const project of projects) checkComplete(project, project.consumerId !== null);
  await settleProjects(tx, actor, await markLikelyDuplicates(tx, projects), { action: 'REGISTERED' }, now);
}
