import { type Actor, forbidden } from '../../core/actor.ts';
import { changedFields, logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { detach } from '../attachments/attachments.ts';
import { type ConsumerInput, isReferenceOnly } from '../consumers/schemas.ts';
import { createConsumers, replaceConsumer } from '../consumers/write-consumers.ts';
import { closeRequestsOf } from '../project-requests/close-requests.ts';
import { checkComplete, checkDates, siteKeyOf } from './completion.ts';
import { placeSitesSoon } from './place-sites.ts';
import { columnsOf, FIELD_NAMES } from './project-columns.ts';
import { checkMayRework, lockProject } from './reach.ts';
import { loadReferences, type References } from './references.ts';
import { refuseTakenExternalId } from './save-projects.ts';
import type { ProjectPatch } from './schemas.ts';
import { nextVersions, type ProjectChange, settleProjects } from './settle-projects.ts';
import type { ProjectRow } from './tables.ts';

/** What an installer may still change after registering. The consumer's details are not the project's own. */
const NOTES = ['name', 'description', 'externalId', 'invoiceDate', 'sendToConsumer', 'sendToInstaller'];

export const aboutProject = (id: number): string => `project:${id}`;

/** Ends a change to one locked project. A registered one has to stay complete. */
export async function finishChange(
  tx: Tx,
  actor: Actor,
  id: number,
  change: Omit<ProjectChange, 'action'>,
  now: Date,
): Promise<void> {
  const [project] = (await nextVersions(tx, [id], now)) as [ProjectRow];
  if (project.status !== 'CONCEPT') checkComplete(project, project.consumerId !== null);
  await settleProjects(tx, actor, [project], { ...change, action: 'UPDATED' }, now);
}

async function consumerIdOf(
  tx: Tx,
  actor: Actor,
  { project, references }: { project: ProjectRow; references: References },
  input: ConsumerInput,
  now: Date,
): Promise<number | undefined> {
  if (input.consumerID === project.consumerId) return input.consumerID;
  if (input.consumerID) return references.consumer(input.consumerID, project.installerId);
  return (await createConsumers(tx, [{ partnerId: actor.partnerId ?? project.installerId, form: input }], now))[0];
}

async function noteFormerOwner(tx: Tx, { id, status, consumerId }: ProjectRow, until: Date): Promise<void> {
  if (status === 'CONCEPT' || !consumerId) return;
  await tx.insertInto('formerOwners').values({ consumerId, projectId: id, until }).execute();
}

export async function changeProject(tx: Tx, actor: Actor, id: number, patch: ProjectPatch, now: Date): Promise<void> {
  const project = await lockProject(tx, actor, id);
  checkDates(patch, now);
  const { installerID = project.installerId, distributorID = project.distributorId, consumer } = patch;
  const references = await loadReferences(tx, actor, project.brandId, [{ ...patch, installerID }]);
  const isMoved = installerID !== project.installerId;
  if (isMoved && actor.partnerId === project.installerId)
    throw forbidden('Only staff can hand a project to another installer.');

  const installerId = isMoved ? references.installer(installerID) : installerID;
  const columns = {
    ...columnsOf(patch),
    installerId,
    distributorId:
      distributorID === project.distributorId ? distributorID : references.distributor(distributorID, installerId),
    consumerId:
      consumer && (await consumerIdOf(tx, actor, { project: { ...project, installerId }, references }, consumer, now)),
  };
  const changed = changedFields(project, columns);
  if (changed.some((name) => !NOTES.includes(name))) checkMayRework(actor, project);

  if (changed.length > 0) {
    const { site = project.site, installationDate = project.installationDate } = columns;
    const siteKey = siteKeyOf({ brandId: project.brandId, installerId, site, installationDate });
    const unplaced = changed.includes('site') ? { sitePlaced: false, lat: null, lng: null } : {};
    const update = tx.updateTable('projects').where('id', '=', id);
    await update
      .set({ ...columns, ...unplaced, siteKey })
      .execute()
      .catch(refuseTakenExternalId);
    if (changed.includes('site')) await placeSitesSoon(tx);
    if (changed.includes('consumerId')) await noteFormerOwner(tx, project, now);
    const fields = changed.map((name) => FIELD_NAMES[name] ?? name);
    await finishChange(tx, actor, id, { fields, formerInstallerId: project.installerId }, now);
  }
  if (consumer?.consumerID && !isReferenceOnly(consumer))
    await replaceConsumer(tx, actor, consumer.consumerID, consumer, now);
}

export async function deleteDraft(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const { status, brandId, installerId } = await lockProject(tx, actor, id);
  if (status !== 'CONCEPT') throw new Problem(409, 'project_registered', 'Only a draft can be deleted.');
  await detach(tx, aboutProject(id));
  await closeRequestsOf(tx, actor, [id], now);
  await tx.deleteFrom('projects').where('id', '=', id).execute();
  await logChanges(
    tx,
    actor,
    [{ entity: 'PROJECT', entityId: id, action: 'DELETED', brandId, partnerId: installerId }],
    now,
  );
}
