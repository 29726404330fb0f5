import { type RawBuilder, sql } from 'kysely';
import { type Actor, can } from '../../core/actor.ts';
import { brandInReach, inReachThroughBrand } from '../../core/scope.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import type { ProjectRow } from './tables.ts';

/** True for rows of `projects` that the actor sees whole: as staff, as the installer, or having entered it. */
export function projectOpen(actor: Actor): RawBuilder<boolean> {
  const throughInstaller = inReachThroughBrand(actor, 'projects.installerId', 'projects.brandId');
  if (actor.reach !== 'COMPANY') return throughInstaller;
  return sql`(${throughInstaller}
    or ${brandInReach(actor, 'projects.brandId')} and projects.entered_by_id is not distinct from ${actor.partnerId})`;
}

/** Also true for the registrations that name the actor's company as their distributor. */
export function projectInReach(actor: Actor): RawBuilder<boolean> {
  if (actor.reach !== 'COMPANY') return projectOpen(actor);
  return sql`(${projectOpen(actor)} or projects.status <> 'CONCEPT' and projects.distributor_id in (
    select id from distributors where partner_id = ${actor.partnerId} and ${brandInReach(actor, 'brandId')}))`;
}

async function projectWhere(db: Db, id: number, reach: RawBuilder<boolean>): Promise<ProjectRow> {
  const project = await db.selectFrom('projects').selectAll().where('id', '=', id).where(reach).executeTakeFirst();
  if (!project) throw notFound('project');
  return project;
}

export const checkProjectOpen = (db: Db, actor: Actor, id: number): Promise<ProjectRow> =>
  projectWhere(db, id, projectOpen(actor));

export const checkProjectInReach = (db: Db, actor: Actor, id: number): Promise<ProjectRow> =>
  projectWhere(db, id, projectInReach(actor));

/** Locks in the order of the ids, so that two batches cannot deadlock. It does not ask who may change them. */
export function lockProjects(tx: Tx, ids: number[]): Promise<ProjectRow[]> {
  const projects = tx.selectFrom('projects').selectAll().where('id', '=', anyOf(ids));
  return projects.orderBy('id').forNoKeyUpdate().execute();
}

export async function lockOpenProjects(tx: Tx, actor: Actor, ids: number[]): Promise<ProjectRow[]> {
  const projects = tx.selectFrom('projects').selectAll().where('id', 'in', ids).where(projectOpen(actor));
  const rows = await projects.orderBy('id').forNoKeyUpdate().execute();
  if (rows.length < new Set(ids).size) throw notFound('project');
  return rows;
}

/** A project that can still be changed, which a reversed one cannot. */
export async function lockProject(tx: Tx, actor: Actor, id: number): Promise<ProjectRow> {
  const [project] = (await lockOpenProjects(tx, actor, [id])) as [ProjectRow];
  if (project.status === 'REVERSED')
    throw new Problem(409, 'project_reversed', 'A reversed project cannot be changed.');
  return project;
}

export const mayManage = (actor: Actor): boolean => can(actor, 'projects.manage');

/**
 * A reviewer while carrying out a request that they have approved, and for nothing else. Within their brands they then
 * reach every record, such as a new owner who has no project yet.
 */
export const approving = (reviewer: Actor): Actor & { isApproving: true } => ({
  ...reviewer,
  reach: 'ALL',
  isApproving: true,
});

/** What a certificate and coins rest on is changed only by staff once a project is registered. */
export function checkMayRework(actor: Actor, { status }: ProjectRow): void {
  if (status === 'CONCEPT' || mayManage(actor) || 'isApproving' in actor) return;
  throw new Problem(409, 'project_registered', 'The project is registered. Ask the brand for this change.');
}
