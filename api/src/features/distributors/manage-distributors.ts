import type { Actor } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import { checkPartnerInReach } from '../../core/scope.ts';
import type { Tx } from '../../platform/database/db.ts';
import { violates } from '../../platform/database/errors.ts';
import { Problem } from '../../platform/problem.ts';
import { nameKey } from '../store-import/names.ts';
import { type OwnDistributor, readDistributor } from './find-distributors.ts';
import type { Distributor, DistributorForm, DistributorPatch } from './schemas.ts';
import { createDistributor, lockDistributors } from './write-distributors.ts';

export const refusal = (status: number, pointer: string, code: string, detail: string): Problem =>
  new Problem(status, code, detail, [{ pointer, code, detail }]);

function explainConflict(error: unknown): never {
  if (!violates(error, 'distributors_partner')) throw error;
  throw refusal(409, '/partnerID', 'partner_in_use', 'This company already acts for another distributor.');
}

async function checkNameIsFree(tx: Tx, brandId: number, name: string, ownId?: number): Promise<void> {
  const listed = tx.selectFrom('distributors').where('brandId', '=', brandId).where('status', '=', 'LISTED');
  const others = await listed.select(['id', 'name']).execute();
  if (!others.some((other) => other.id !== ownId && nameKey(other.name) === nameKey(name))) return;
  throw refusal(409, '/name', 'distributor_exists', 'A listed distributor already has this name.');
}

/** Reads it once no one else is changing the brand's distributors. */
export async function lockedDistributor(tx: Tx, actor: Actor, id: number): Promise<OwnDistributor> {
  await lockDistributors(tx, (await readDistributor(tx, actor, id)).brandId);
  return readDistributor(tx, actor, id);
}

export async function addDistributor(
  tx: Tx,
  actor: Actor,
  brandId: number,
  { partnerID: partnerId, ...fields }: DistributorForm,
  now: Date,
): Promise<Distributor> {
  await lockDistributors(tx, brandId);
  await checkNameIsFree(tx, brandId, fields.name);
  if (partnerId) await checkPartnerInReach(tx, actor, partnerId, brandId);
  const id = await createDistributor(tx, brandId, { ...fields, partnerId }, now).catch(explainConflict);
  await logChanges(tx, actor, [{ entity: 'DISTRIBUTOR', entityId: id, action: 'CREATED', brandId }], now);
  return readDistributor(tx, actor, id);
}

function actionOf(before: Distributor['status'], after: Distributor['status']): Change['action'] {
  if (before !== 'PROPOSED' || after === 'PROPOSED') return 'UPDATED';
  return after === 'LISTED' ? 'APPROVED' : 'REJECTED';
}

export async function changeDistributor(
  tx: Tx,
  actor: Actor,
  id: number,
  patch: DistributorPatch,
  now: Date,
): Promise<Distributor> {
  const before = await lockedDistributor(tx, actor, id);
  const fields = changedFields({ ...before, partnerID: before.partner?.id ?? null }, patch);
  if (fields.length === 0) return before;

  const { brandId } = before;
  const { name = before.name, status = before.status, countries, partnerID: partnerId } = patch;
  if (status === 'PROPOSED' && before.status !== 'PROPOSED') {
    throw refusal(422, '/status', 'already_reviewed', 'A distributor cannot become a proposal again.');
  }
  if (status === 'LISTED') await checkNameIsFree(tx, brandId, name, id);
  if (partnerId) await checkPartnerInReach(tx, actor, partnerId, brandId);
  await tx
    .updateTable('distributors')
    .set({ name, status, countries, partnerId, ...(status === 'LISTED' && { proposedById: null }) })
    .where('id', '=', id)
    .execute()
    .catch(explainConflict);
  if (status === 'ARCHIVED') await tx.deleteFrom('defaultDistributors').where('distributorId', '=', id).execute();

  const action = actionOf(before.status, status);
  const change = { entityId: id, action, fields, brandId, partnerId: before.proposedBy?.id };
  await logChanges(tx, actor, [{ entity: 'DISTRIBUTOR', ...change }], now);
  return readDistributor(tx, actor, id);
}
