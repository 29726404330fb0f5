import type { Actor } from '../../core/actor.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { closeRequestsOf } from '../project-requests/close-requests.ts';
import { lockOpenProjects } from './reach.ts';
import { nextVersions, settleProjects } from './settle-projects.ts';
import type { ProjectRow } from './tables.ts';
import { rereadPanels } from './write-panels.ts';

function refuseUnless(projects: ProjectRow[], isAllowed: (project: ProjectRow) => boolean): void {
  const refused = projects.find((project) => !isAllowed(project));
  if (!refused) return;
  const [code, what] =
    refused.status === 'CONCEPT' ? ['project_not_registered', 'a draft'] : ['project_reversed', 'reversed'];
  throw new Problem(409, code, `Project ${refused.id} is ${what}.`);
}

const isLive = ({ status }: ProjectRow): boolean => status === 'REGISTERED' || status === 'INVALID';

async function moveTo(
  tx: Tx,
  actor: Actor,
  ids: number[],
  action: 'INVALIDATED' | 'REVALIDATED' | 'REVERSED',
  columns: Partial<ProjectRow>,
  now: Date,
): Promise<void> {
  if (ids.length === 0) return;
  await tx.updateTable('projects').set(columns).where('id', 'in', ids).execute();
  await settleProjects(tx, actor, await nextVersions(tx, ids, now), { action }, now);
}

/** An invalid project keeps its serials, but has no coins and no valid certificate. */
export async function invalidateProjects(
  tx: Tx,
  actor: Actor,
  ids: number[],
  reason: string,
  now: Date,
): Promise<void> {
  refuseUnless(await lockOpenProjects(tx, actor, ids), isLive);
  await moveTo(tx, actor, ids, 'INVALIDATED', { status: 'INVALID', statusReason: reason }, now);
}

/** Makes projects valid again, and checks their panels against today's deliveries. */
export async function revalidateProjects(tx: Tx, actor: Actor, ids: number[], now: Date): Promise<void> {
  refuseUnless(await lockOpenProjects(tx, actor, ids), isLive);
  await rereadPanels(tx, ids);
  await moveTo(tx, actor, ids, 'REVALIDATED', { status: 'REGISTERED', statusReason: null }, now);
}

/** Final: frees the serials, revokes the certificate and takes back the coins. A second time changes nothing. */
export async function reverseProjects(
  tx: Tx,
  actor: Actor,
  ids: number[],
  reason: string | null,
  now: Date,
): Promise<void> {
  const projects = await lockOpenProjects(tx, actor, ids);
  refuseUnless(projects, ({ status }) => status !== 'CONCEPT');
  const live = projects.filter(isLive).map(({ id }) => id);
  await closeRequestsOf(tx, actor, live, now);
  await moveTo(tx, actor, live, 'REVERSED', { status: 'REVERSED', statusReason: reason, reversedAt: now }, now);
}
