import type { Config } from '../../config.ts';
import { type Actor, acting } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { checkMayGiveAccess } from '../../core/scope.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput, notFound, Problem } from '../../platform/problem.ts';
import { changeRelation } from '../partners/manage-relations.ts';
import { refreshPartnerListings } from '../partners/refresh-partner-listings.ts';
import { updatePartner } from '../partners/write-partners.ts';
import { updateStore } from '../stores/write-stores.ts';
import { loadVocabulary } from '../vocabularies/vocabulary.ts';
import { senderFor } from './approval-mail.ts';
import { getApplication, orgunitOf } from './find-approvals.ts';
import { getMergeTarget, mergeNewcomer } from './merge-newcomer.ts';
import type { ApproveBody, Orgunit } from './schemas.ts';
import type { Application } from './tables.ts';
import { welcomeContact } from './welcome-contact.ts';

/** Records the one decision that an application gets, on it and on its partner and store. */
async function decide(
  tx: Tx,
  actor: Actor,
  orgunitId: number,
  decision: { status: 'APPROVED' | 'REJECTED'; reason?: string; mergedInto?: number | null },
  now: Date,
): Promise<{ application: Application; newcomerId: number }> {
  await getApplication(tx, actor, orgunitId);
  const application = await tx
    .updateTable('approvals')
    .set({ ...decision, decidedAt: now, decidedBy: actor.userId })
    .where('orgunitId', '=', orgunitId)
    .where('status', '=', 'PENDING')
    .returningAll()
    .executeTakeFirst();
  if (!application) throw new Problem(409, 'already_decided', 'This was already approved or rejected.');
  const newcomer = await orgunitOf(tx, application);
  if (!newcomer) throw notFound('partner');

  const { status: approval } = decision;
  if (application.storeId) await updateStore(tx, application.storeId, { approval }, now);
  await updatePartner(tx, newcomer.partner.id, { approval }, now);
  return { application, newcomerId: newcomer.partner.id };
}

async function settle(tx: Tx, actor: Actor, application: Application, partnerId: number, now: Date): Promise<void> {
  const { kind: entity, orgunitId: entityId, brandId, status } = application;
  const action = status === 'APPROVED' ? 'APPROVED' : 'REJECTED';
  await logChanges(tx, actor, [{ entity, entityId, action, partnerId, brandId }], now);
  await refreshPartnerListings(tx, [partnerId], now);
}

async function checkTier(tx: Tx, actor: Actor, tier: string): Promise<void> {
  acting(actor, 'partners.manage');
  if ((await loadVocabulary(tx)).TIER.has(tier)) return;
  throw invalidInput([{ pointer: '/tier', code: 'unknown_code', detail: 'There is no such tier' }]);
}

/** Letting a stranger into a company that others already run is never the default. */
function checkAccess(actor: Actor, target: Orgunit, giveAccess: boolean | undefined): void {
  if (target.partner.userCount === 0) return;
  if (giveAccess) acting(actor, 'users.write');
  if (giveAccess !== undefined) return;
  throw new Problem(
    409,
    'company_has_users',
    'This company has users. Say with `giveAccess` whether the contact joins.',
  );
}

export async function approve(
  tx: Tx,
  config: Config,
  actor: Actor,
  { orgunitId, tier, mergeInto, giveAccess }: ApproveBody & { orgunitId: number },
  now: Date,
): Promise<void> {
  const waiting = await getApplication(tx, actor, orgunitId);
  const target = mergeInto ? await getMergeTarget(tx, waiting, mergeInto) : undefined;
  const decision = { status: 'APPROVED', mergedInto: mergeInto } as const;
  const { application, newcomerId } = await decide(tx, actor, orgunitId, decision, now);
  if (tier) await checkTier(tx, actor, tier);
  if (target) {
    checkAccess(actor, target, giveAccess);
    if (giveAccess !== false) await checkMayGiveAccess(tx, actor, target.partner.id);
    await mergeNewcomer(tx, actor, application, { newcomerId, target }, now);
  }

  const partnerId = target?.partner.id ?? newcomerId;
  const welcome = { application, partnerId, giveAccess: giveAccess ?? true };
  const access = await welcomeContact(tx, config, actor, welcome, now);
  await tx.updateTable('approvals').set({ access }).where('orgunitId', '=', orgunitId).execute();
  if (tier) await changeRelation(tx, actor, { id: partnerId, brand: waiting.slug }, { erpusage: tier }, now);
  await settle(tx, actor, application, partnerId, now);
}

export async function reject(
  tx: Tx,
  config: Config,
  actor: Actor,
  { orgunitId, reason }: { orgunitId: number; reason: string },
  now: Date,
): Promise<void> {
  const { application, newcomerId } = await decide(tx, actor, orgunitId, { status: 'REJECTED', reason }, now);
  const { brandId, email, language, name } = application;
  const { send } = await senderFor(tx, config, brandId, now);
  await send({ kind: 'rejected', to: email, about: `partner:${newcomerId}`, language, name, quote: reason });
  await settle(tx, actor, application, newcomerId, now);
}
