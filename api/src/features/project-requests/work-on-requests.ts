import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { changeProject } from '../projects/change-project.ts';
import { reverseProjects } from '../projects/change-status.ts';
import { approving, checkProjectOpen, lockProjects } from '../projects/reach.ts';
import type { ProjectRow } from '../projects/tables.ts';
import { changeTo, closeRequests } from './close-requests.ts';
import { checkRequestInReach } from './find-requests.ts';
import { mailDecision } from './request-mail.ts';
import type { Approval } from './schemas.ts';
import { swapPanels } from './swaps.ts';
import type { RequestRow } from './tables.ts';
import { upholdDispute } from './uphold-dispute.ts';

/** Locks the request's projects first, as a reversal does before it closes their requests. */
async function lockOpenRequest(tx: Tx, actor: Actor, id: number): Promise<[RequestRow, ProjectRow]> {
  const { projectId, disputed } = await checkRequestInReach(tx, actor, id);
  const holderIds = new Set(disputed.map(({ holderId }) => holderId));
  const projects = await lockProjects(tx, projectId ? [projectId, ...holderIds] : []);
  const requests = tx.selectFrom('projectRequests').selectAll().where('id', '=', id);
  const request = await requests.forNoKeyUpdate().executeTakeFirstOrThrow();
  const project = projects.find((own) => own.id === projectId);
  if (request.status === 'OPEN' && project) return [request, project];
  throw new Problem(409, 'request_closed', `The request is ${request.status.toLowerCase()} already.`);
}

function carryOut(tx: Tx, actor: Actor, request: RequestRow, project: ProjectRow, now: Date): Promise<void> {
  const { kind, reason, consumerId } = request;
  if (kind === 'REVERSAL') return reverseProjects(tx, actor, [project.id], reason, now);
  if (kind !== 'OWNER_CHANGE') return swapPanels(tx, actor, project, request, now);
  if (!consumerId) throw new Problem(409, 'unknown_consumer', "The new owner's record has been deleted.");
  return changeProject(tx, actor, project.id, { consumer: { consumerID: consumerId } }, now);
}

export async function approveRequest(
  tx: Tx,
  config: Config,
  reviewer: Actor,
  id: number,
  { answer, reverseProjectIDs: reverseIds }: Approval,
  now: Date,
): Promise<void> {
  const [request, project] = await lockOpenRequest(tx, reviewer, id);
  const decision = { status: 'APPROVED', answer } as const;
  await closeRequests(tx, reviewer, ['id', [id]], decision, now);
  const actor = approving(reviewer);
  if (request.kind === 'DISPUTE') await upholdDispute(tx, config, actor, { draft: project, request, reverseIds }, now);
  else await carryOut(tx, actor, request, project, now);
  await mailDecision(tx, config, request, { ...decision, project: await checkProjectOpen(tx, actor, project.id) }, now);
}

export async function rejectRequest(
  tx: Tx,
  config: Config,
  reviewer: Actor,
  id: number,
  answer: string,
  now: Date,
): Promise<void> {
  const [request, project] = await lockOpenRequest(tx, reviewer, id);
  const decision = { status: 'REJECTED', answer } as const;
  await closeRequests(tx, reviewer, ['id', [id]], decision, now);
  await mailDecision(tx, config, request, { ...decision, project }, now);
}

export async function withdrawRequest(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  await lockOpenRequest(tx, actor, id);
  await closeRequests(tx, actor, ['id', [id]], { status: 'WITHDRAWN' }, now);
}

/** The files that a request was decided on stay as they are. */
export async function beforeFileChange(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const [request] = await lockOpenRequest(tx, actor, id);
  await tx.updateTable('projectRequests').set({ updatedAt: now }).where('id', '=', id).execute();
  await logChanges(tx, actor, [changeTo(request, 'UPDATED', ['files'])], now);
}
