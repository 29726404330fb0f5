import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import { checkStoreInReach } from '../../core/scope.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { checkAudience, inAudience, NOBODY } from '../audiences/audience.ts';
import { type OwnAuditCampaign, readAuditCampaign } from './find-campaigns.ts';
import { deletingUnstarted, openAudits } from './open-audits.ts';
import type { AuditCampaign, AuditCampaignPatch, NewAuditCampaign, StoreChoice } from './schemas.ts';

const entry = (
  { id, brandId }: { id: number; brandId: number },
  action: Change['action'],
  fields?: string[],
): Change[] => [{ entity: 'AUDIT_CAMPAIGN', entityId: id, action, fields, brandId }];

async function lockCampaign(tx: Tx, actor: Actor, id: number): Promise<OwnAuditCampaign> {
  await tx.selectFrom('auditCampaigns').select('id').where('id', '=', id).forUpdate().execute();
  return readAuditCampaign(tx, actor, id);
}

export async function addAuditCampaign(
  tx: Tx,
  actor: Actor,
  brandId: number,
  form: NewAuditCampaign,
  now: Date,
): Promise<AuditCampaign> {
  const row = { photosRequired: 0, ...form, brandId, questions: JSON.stringify(form.questions) };
  const { id } = await tx.insertInto('auditCampaigns').values(row).returning('id').executeTakeFirstOrThrow();
  await logChanges(tx, actor, entry({ id, brandId }, 'CREATED'), now);
  return readAuditCampaign(tx, actor, id);
}

/** Open audits that were due on the campaign's day follow it to a new one. */
export async function changeAuditCampaign(
  tx: Tx,
  actor: Actor,
  id: number,
  patch: AuditCampaignPatch,
  now: Date,
): Promise<AuditCampaign> {
  const before = await lockCampaign(tx, actor, id);
  const { questions = before.questions, dueOn = before.dueOn } = patch;
  await tx
    .updateTable('auditCampaigns')
    .set({ ...patch, questions: JSON.stringify(questions) })
    .where('id', '=', id)
    .execute();
  if (dueOn !== before.dueOn) {
    const open = tx.updateTable('audits').where('campaignId', '=', id).where('status', '=', 'OPEN');
    await open.set({ dueOn, updatedAt: now }).where('dueOn', '=', before.dueOn).execute();
  }
  if (patch.ended) await deletingUnstarted(tx).where('campaignId', '=', id).execute();
  await logChanges(tx, actor, entry(before, 'UPDATED', changedFields(before, patch)), now);
  return readAuditCampaign(tx, actor, id);
}

export async function deleteAuditCampaign(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const campaign = await lockCampaign(tx, actor, id);
  await deletingUnstarted(tx).where('campaignId', '=', id).execute();
  if (await tx.selectFrom('audits').select('id').where('campaignId', '=', id).limit(1).executeTakeFirst()) {
    throw new Problem(409, 'audit_campaign_in_use', 'Audits of this campaign have been started. End it instead.');
  }
  await tx.deleteFrom('auditCampaigns').where('id', '=', id).execute();
  await logChanges(tx, actor, entry(campaign, 'DELETED'), now);
}

/** Returns how many audits it opened. */
export async function addStoresToCampaign(
  tx: Tx,
  actor: Actor,
  id: number,
  choice: StoreChoice,
  now: Date,
): Promise<number> {
  const campaign = await lockCampaign(tx, actor, id);
  if (campaign.ended) throw new Problem(409, 'audit_campaign_ended', 'This campaign has ended.');
  const { storeIDs = [], dueOn = campaign.dueOn } = choice;
  const audience = { ...NOBODY, ...choice.audience };
  await checkAudience(tx, campaign.brandId, audience);
  for (const storeId of storeIDs) await checkStoreInReach(tx, actor, storeId, campaign.brandId);

  const isChosen = sql<boolean>`(stores.id = any(${storeIDs}::int[]) or ${inAudience(audience)} and not exists (
    select from store_brands where store_id = stores.id and brand_id = relation.brand_id and dropped_at is not null))`;
  const opened = await openAudits(tx, id, isChosen, dueOn, now);
  await logChanges(tx, actor, entry(campaign, 'UPDATED', opened > 0 ? ['stores'] : []), now);
  return opened;
}
