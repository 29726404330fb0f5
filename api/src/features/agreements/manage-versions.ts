// Each of these returns the id of the agreement.
import { type Actor, forbidden } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { detach } from '../attachments/attachments.ts';
import { versionInReach } from './find-agreements.ts';
import { queueConfirmationRequests } from './jobs.ts';
import { entry, lockAgreement } from './manage-agreements.ts';
import { standings } from './standings.ts';
import { aboutVersion } from './tables.ts';

export async function addDraft(tx: Tx, actor: Actor, agreementId: number, text: string, now: Date): Promise<number> {
  const agreement = await lockAgreement(tx, actor, agreementId);
  const versions = tx
    .selectFrom('agreementVersions')
    .select(['number', 'publishedAt'])
    .where('agreementId', '=', agreementId);
  const latest = await versions.orderBy('number', 'desc').limit(1).executeTakeFirstOrThrow();
  if (!latest.publishedAt) throw new Problem(409, 'draft_exists', 'This agreement has a draft already.');
  await tx
    .insertInto('agreementVersions')
    .values({ agreementId, number: latest.number + 1, text })
    .execute();
  await logChanges(tx, actor, [entry(agreement, 'UPDATED', ['versions'])], now);
  return agreementId;
}

/** Locks a draft's agreement, and notes that the draft changes. */
export async function touchDraft(tx: Tx, actor: Actor, id: number, now: Date) {
  const agreement = await lockAgreement(tx, actor, (await versionInReach(tx, actor, id)).agreementId);
  const draft = await versionInReach(tx, actor, id);
  if (draft.publishedAt) throw new Problem(409, 'version_published', 'A published version cannot change.');
  await logChanges(tx, actor, [entry(agreement, 'UPDATED', ['versions'])], now);
  return draft;
}

export async function changeDraft(tx: Tx, actor: Actor, id: number, text: string, now: Date): Promise<number> {
  const { agreementId } = await touchDraft(tx, actor, id, now);
  await tx.updateTable('agreementVersions').set({ text }).where('id', '=', id).execute();
  return agreementId;
}

export async function discardDraft(tx: Tx, actor: Actor, id: number, now: Date): Promise<number> {
  const { agreementId, number } = await touchDraft(tx, actor, id, now);
  if (number === 1) throw new Problem(409, 'only_version', 'This is the only version. Delete the agreement instead.');
  await detach(tx, aboutVersion(id));
  await tx.deleteFrom('agreementVersions').where('id', '=', id).execute();
  return agreementId;
}

export async function publishDraft(tx: Tx, actor: Actor, id: number, now: Date): Promise<number> {
  const { agreementId } = await touchDraft(tx, actor, id, now);
  await tx.updateTable('agreementVersions').set({ publishedAt: now }).where('id', '=', id).execute();
  await queueConfirmationRequests(tx);
  return agreementId;
}

/** Names the version, so that nobody confirms a text that was published while they read another. The first one stands. */
export async function confirmVersion(tx: Tx, actor: Actor, id: number, now: Date): Promise<number> {
  const { partnerId, userId } = actor;
  if (partnerId === null) throw forbidden("Only a partner's own administrator can confirm an agreement.");
  const agreement = await lockAgreement(tx, actor, (await versionInReach(tx, actor, id)).agreementId);
  const standing = await standings(tx)
    .select(['status', 'versionId'])
    .where('agreementId', '=', agreement.id)
    .where('partnerId', '=', partnerId)
    .executeTakeFirst();
  if (standing?.versionId !== id || standing.status === 'ENDED') {
    throw new Problem(409, 'version_outdated', 'This version no longer applies to your company.');
  }
  if (standing.status === 'PENDING') {
    await tx
      .insertInto('agreementConfirmations')
      .values({ versionId: id, partnerId, userId, confirmedAt: now })
      .execute();
    await logChanges(tx, actor, [{ ...entry(agreement, 'CONFIRMED'), partnerId }], now);
  }
  return agreement.id;
}
