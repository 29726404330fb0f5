import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { isStaffReach } from '../../core/permissions.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { validCertificateId } from '../certificates/find-certificates.ts';
import { lockProjects } from '../projects/reach.ts';
import { mailInstaller, mailReviewers } from './claim-mail.ts';
import { type ClaimRow, checkClaimInReach, lockClaim } from './find-claims.ts';
import type { Review } from './schemas.ts';
import { NEXT_STATUSES, OPEN, UNDECIDED } from './statuses.ts';
import { checkNotClaimed } from './submit-claim.ts';

const wrongStatus = ({ status }: ClaimRow): Problem =>
  new Problem(409, 'claim_status', `That is not possible for a claim with the status ${status}.`);

async function touch(tx: Tx, actor: Actor, claim: ClaimRow, field: string, now: Date): Promise<void> {
  const { id, status, brandId, installerId: partnerId } = claim;
  await tx.updateTable('claims').set({ status, updatedAt: now }).where('id', '=', id).execute();
  const change = { entity: 'CLAIM', entityId: id, action: 'UPDATED', brandId, partnerId } as const;
  await logChanges(tx, actor, [{ ...change, fields: [field] }], now);
}

async function record(tx: Tx, config: Config, actor: Actor, claim: ClaimRow, news: Review, now: Date): Promise<void> {
  const { status, text, internal = false } = news;
  const fromBrand = isStaffReach(actor.reach);
  await tx
    .insertInto('claimMessages')
    .values({ claimId: claim.id, authorId: actor.userId, fromBrand, internal, status, text, createdAt: now })
    .execute();
  // The installer can read the log and the time of the last change, so a note shows in neither.
  if (internal) return;
  await touch(tx, actor, { ...claim, status: status ?? claim.status }, status ? 'status' : 'messages', now);
  if (fromBrand) await mailInstaller(tx, config, claim, news, now);
  else if (text) await mailReviewers(tx, config, claim, { news: 'written', quote: text }, now);
}

export async function reviewClaim(
  tx: Tx,
  config: Config,
  actor: Actor,
  id: number,
  review: Review,
  now: Date,
): Promise<void> {
  // The project first, so that no new claim slips in beside one that is being reopened.
  await lockProjects(tx, [(await checkClaimInReach(tx, actor, id)).projectId]);
  const claim = await lockClaim(tx, actor, id);
  if (review.status && !NEXT_STATUSES[claim.status].includes(review.status)) throw wrongStatus(claim);
  if (review.status && !OPEN.includes(claim.status)) await checkNotClaimed(tx, claim.projectId, claim.serials);
  if (review.status === 'ACCEPTED') await validCertificateId(tx, claim.projectId);
  await record(tx, config, actor, claim, review, now);
}

/** An answer to a reviewer's question puts the claim back in the queue. */
export async function writeMessage(
  tx: Tx,
  config: Config,
  actor: Actor,
  id: number,
  text: string,
  now: Date,
): Promise<void> {
  const claim = await lockClaim(tx, actor, id);
  if (!OPEN.includes(claim.status)) throw wrongStatus(claim);
  const isAnswer = claim.status === 'NEEDS_INFO' && !isStaffReach(actor.reach);
  await record(tx, config, actor, claim, { text, status: isAnswer ? 'IN_REVIEW' : undefined }, now);
}

export async function withdrawClaim(tx: Tx, config: Config, actor: Actor, id: number, now: Date): Promise<void> {
  const claim = await lockClaim(tx, actor, id);
  if (!UNDECIDED.includes(claim.status)) throw wrongStatus(claim);
  await record(tx, config, actor, claim, { status: 'WITHDRAWN' }, now);
}

/** Files can be added while a claim is open. Once it is decided, those that it was decided on stay. */
export async function beforeFileChange(tx: Tx, actor: Actor, id: number, change: string, now: Date): Promise<void> {
  const claim = await lockClaim(tx, actor, id);
  if (!(change === 'DELETE' ? UNDECIDED : OPEN).includes(claim.status)) throw wrongStatus(claim);
  await touch(tx, actor, claim, 'files', now);
}
