import { sql } from 'kysely';
import { type Actor, acting } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import { addToDate } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { attachmentsOf } from '../attachments/attachments.ts';
import { checkAnswers, missingAnswers } from '../questions/questions.ts';
import { type AuditRow, auditInReach } from './find-audits.ts';
import { openAudits } from './open-audits.ts';
import type { AuditMove, AuditPatch } from './schemas.ts';
import { DECIDED, NEEDING_REASON, permissionToReach, TRANSITIONS } from './statuses.ts';
import { aboutAudit } from './tables.ts';

const entry = ({ id, brandId, partner }: AuditRow, action: Change['action'], fields?: string[]): Change[] => [
  { entity: 'AUDIT', entityId: id, action, fields, brandId, partnerId: partner.id },
];

/** Locks the campaign first, as changes to a campaign do, so that none ends while its next audit is opened. */
export async function lockAudit(tx: Tx, actor: Actor, id: number, now: Date): Promise<AuditRow> {
  const audit = tx.selectFrom('audits').select('campaignId').where('id', '=', id);
  await tx.selectFrom('auditCampaigns').select('id').where('id', '=', audit).forShare().execute();
  await audit.forUpdate().execute();
  return auditInReach(tx, actor, id, now);
}

export async function lockOpenAudit(tx: Tx, actor: Actor, id: number, now: Date): Promise<AuditRow> {
  const audit = await lockAudit(tx, actor, id, now);
  if (audit.status !== 'OPEN') throw new Problem(409, 'audit_not_open', 'This audit has been transmitted.');
  return audit;
}

/** Notes a change to a locked audit. The first one starts it, which fixes its questions. */
export async function touchAudit(tx: Tx, actor: Actor, audit: AuditRow, fields: string[], now: Date): Promise<void> {
  const questions = JSON.stringify(audit.questions);
  await tx.updateTable('audits').set({ questions, updatedAt: now }).where('id', '=', audit.id).execute();
  await logChanges(tx, actor, entry(audit, 'UPDATED', fields), now);
}

/** Answers are saved as they are typed, so the change log hears only of the first. */
export async function saveAnswers(tx: Tx, actor: Actor, id: number, patch: AuditPatch, now: Date): Promise<void> {
  const audit = await lockOpenAudit(tx, actor, id, now);
  const answers = JSON.stringify(checkAnswers(audit.questions, { ...audit.answers, ...patch.answers }));
  const { remark = audit.remark } = patch;
  await tx
    .updateTable('audits')
    .set({ answers, remark: remark || null })
    .where('id', '=', id)
    .execute();
  await touchAudit(tx, actor, audit, audit.started ? [] : changedFields(audit, patch), now);
}

async function checkComplete(tx: Tx, { id, questions, answers, photosRequired }: AuditRow): Promise<void> {
  const faults = missingAnswers(questions, answers);
  const photos = (await attachmentsOf(tx, aboutAudit(id))).filter(({ format }) => format.startsWith('image/'));
  if (photos.length < photosRequired) {
    faults.push({ pointer: '/files', code: 'too_few_photos', detail: `Photos needed: ${photosRequired}` });
  }
  if (faults.length > 0) throw new Problem(422, 'audit_incomplete', 'Answers or photos are missing.', faults);
}

async function planNextAudit(tx: Tx, audit: AuditRow, now: Date): Promise<void> {
  const { campaign, store, auditedOn, intervalMonths, ended } = audit;
  if (ended || !intervalMonths || !auditedOn) return;
  const dueOn = addToDate(auditedOn, { months: intervalMonths });
  await openAudits(tx, campaign.id, sql<boolean>`stores.id = ${store.id} and relation.active`, dueOn, now);
}

export async function moveAudit(tx: Tx, identity: Actor, id: number, move: AuditMove, now: Date): Promise<void> {
  const { status, reason } = move;
  const actor = acting(identity, permissionToReach(status));
  const audit = await lockAudit(tx, actor, id, now);
  if (!TRANSITIONS[audit.status].includes(status)) {
    throw new Problem(409, 'invalid_transition', `An audit cannot go from ${audit.status} to ${status}.`);
  }
  if (NEEDING_REASON.includes(status) && !reason) {
    throw invalidInput([{ pointer: '/reason', code: 'required', detail: 'This status needs a reason' }]);
  }
  if (status === 'TRANSMITTED') await checkComplete(tx, audit);

  const visit = status === 'TRANSMITTED' && { auditedOn: audit.today, auditorId: actor.userId };
  const reopening = status === 'OPEN' && { auditedOn: null, auditorId: null };
  await tx
    .updateTable('audits')
    .set({ status, ...visit, ...reopening })
    .where('id', '=', id)
    .execute();
  await tx
    .insertInto('auditMoves')
    .values({ auditId: id, status, reason: reason || null, userId: actor.userId, createdAt: now })
    .execute();
  await touchAudit(tx, actor, audit, ['status'], now);
  if (DECIDED.includes(status)) await planNextAudit(tx, audit, now);
}

export async function deleteAudit(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const audit = await lockAudit(tx, actor, id, now);
  if (audit.started) throw new Problem(409, 'audit_started', 'Only an audit that nobody has started can be deleted.');
  await tx.deleteFrom('audits').where('id', '=', id).execute();
  await logChanges(tx, actor, entry(audit, 'DELETED'), now);
}
