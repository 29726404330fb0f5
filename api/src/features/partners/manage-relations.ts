import type { Selectable } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { changedFields, logChanges } from '../../core/change-log.ts';
import { actorBrand, checkPartnerInReach, partnerInReach } from '../../core/scope.ts';
import { addToDate, utcDate } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import { violates } from '../../platform/database/errors.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { type Fault, invalidInput, notFound, Problem } from '../../platform/problem.ts';
import { queuePendingCoins } from '../coins/pending.ts';
import { usersWith } from '../users/recipients.ts';
import { loadVocabulary } from '../vocabularies/vocabulary.ts';
import { earlierStart, endAfterChange } from './certification.ts';
import { readRelation } from './read-partners.ts';
import { refreshPartnerListings } from './refresh-partner-listings.ts';
import type { RelationPatch, RelationResource } from './schemas.ts';
import { type Relation, saveRelation } from './write-partners.ts';

export type StoredRelation = Selectable<Tables['partnerBrands']>;

export async function lockRelation(tx: Tx, actor: Actor, partnerId: number, brandId: number): Promise<StoredRelation> {
  const relation = await tx
    .selectFrom('partnerBrands')
    .selectAll()
    .where('partnerId', '=', partnerId)
    .where('brandId', '=', brandId)
    .where(partnerInReach(actor, 'partnerBrands.partnerId', brandId))
    .forUpdate()
    .executeTakeFirst();
  if (!relation) throw notFound('partner');
  return relation;
}

/** Somewhere on earth it is tomorrow already. */
export const isFuture = (day: string, now: Date): boolean => day > addToDate(utcDate(now), { days: 1 });

async function worksForBrand(tx: Tx, userId: number, brandId: number): Promise<boolean> {
  const staff = tx.selectFrom('userBrands').select('userId').where('brandId', '=', brandId);
  const user = usersWith(tx, 'partners.read').where('id', '=', userId).where('id', 'in', staff);
  return (await user.executeTakeFirst()) !== undefined;
}

async function faultsOf(tx: Tx, before: StoredRelation, after: StoredRelation, now: Date): Promise<Fault[]> {
  const { tier, accountManagerId: managerId, certifiedOn, certifiedUntil } = after;
  const faults: Fault[] = [];
  const report = (pointer: string, code: string, detail: string): void => void faults.push({ pointer, code, detail });
  if (tier && tier !== before.tier && !(await loadVocabulary(tx)).TIER.has(tier)) {
    report('/erpusage', 'unknown_code', 'There is no such tier');
  }
  if (managerId && managerId !== before.accountManagerId && !(await worksForBrand(tx, managerId, after.brandId))) {
    report('/accountManagerID', 'not_brand_staff', "Must be a member of the brand's staff");
  }
  if (certifiedOn && isFuture(certifiedOn, now)) report('/certifiedOn', 'future_date', 'Must not be in the future');
  if (certifiedOn && certifiedUntil && certifiedUntil < certifiedOn) {
    report('/certifiedUntil', 'ends_before_start', 'Must not be before the day of certification');
  }
  return faults;
}

/** A longer certification settles the request for one. */
export function withCertification(
  before: Pick<StoredRelation, 'tier' | 'certifiedOn' | 'certifiedSince' | 'certifiedUntil'>,
  change: Relation,
): Relation {
  const certifiedUntil = endAfterChange(before, change);
  const isRenewed = (certifiedUntil ?? '') > (before.certifiedUntil ?? '');
  const { certifiedOn = before.certifiedOn } = change;
  const run = certifiedOn !== before.certifiedOn && { certifiedSince: earlierStart(before, certifiedOn) };
  return { ...change, ...run, certifiedUntil, ...(isRenewed && { recertificationRequestedAt: null }) };
}

const FIELD_NAMES: Record<string, string> = {
  partnerNumber: 'erpnumber',
  tier: 'erpusage',
  contractEnd: 'endOfContract',
  certifiedSince: 'certifiedOn',
  accountManagerId: 'accountManagerID',
  name: 'displayname',
  legalName: 'company',
};

/** The API's name for a column of a partner or its relation. */
export const fieldName = (column: string): string => FIELD_NAMES[column] ?? column;

export const changedNames = (before: StoredRelation, change: Relation): string[] => [
  ...new Set(changedFields(before, change).map(fieldName)),
];

/** Checks and saves a patch, and returns the fields that it changed. `at` is where the request holds it. */
export async function applyRelationPatch(
  tx: Tx,
  before: StoredRelation,
  patch: RelationPatch,
  now: Date,
  at = '',
): Promise<string[]> {
  const { erpnumber, erpusage, endOfContract: contractEnd, accountManagerID: accountManagerId, ...same } = patch;
  const columns = { ...same, partnerNumber: erpnumber, tier: erpusage, contractEnd, accountManagerId };
  const given = Object.entries(columns).filter(([, value]) => value !== undefined);
  const change = withCertification(
    before,
    Object.fromEntries(given.map(([name, value]) => [name, value === '' ? null : value])),
  );

  const faults = await faultsOf(tx, before, { ...before, ...change }, now);
  if (faults.length > 0) throw invalidInput(faults.map((fault) => ({ ...fault, pointer: at + fault.pointer })));
  await saveRelation(tx, before.partnerId, before.brandId, change).catch((error) => {
    if (!violates(error, 'partner_brands_partner_number')) throw error;
    const taken = { code: 'erp_number_taken', detail: 'Another partner of the brand has this ERP number.' };
    throw new Problem(409, taken.code, taken.detail, [{ ...taken, pointer: `${at}/erpnumber` }]);
  });
  return changedNames(before, change);
}

/** Ends every change of a relation: the change log, the listings, and the answer. */
export async function finishRelationChange(
  tx: Tx,
  actor: Actor,
  { partnerId, brandId }: StoredRelation,
  fields: string[],
  now: Date,
): Promise<RelationResource> {
  await logChanges(
    tx,
    actor,
    [{ entity: 'PARTNER', entityId: partnerId, action: 'UPDATED', fields, partnerId, brandId }],
    now,
  );
  await queuePendingCoins(tx, partnerId, actor.userId);
  await refreshPartnerListings(tx, [partnerId], now);
  return readRelation(tx, actor, partnerId, brandId, now);
}

export async function changeRelation(
  tx: Tx,
  actor: Actor,
  { id, brand: slug }: { id: number; brand: string },
  patch: RelationPatch,
  now: Date,
): Promise<RelationResource> {
  const before = await lockRelation(tx, actor, id, (await actorBrand(tx, actor, slug)).id);
  return finishRelationChange(tx, actor, before, await applyRelationPatch(tx, before, patch, now), now);
}

/** Makes a partner of one of the actor's brands a partner of another. */
export async function relatePartner(
  tx: Tx,
  actor: Actor,
  partnerId: number,
  { brand: slug, ...patch }: RelationPatch & { brand: string },
  now: Date,
): Promise<RelationResource> {
  await checkPartnerInReach(tx, actor, partnerId);
  const brand = await actorBrand(tx, actor, slug);
  const fresh = await tx
    .insertInto('partnerBrands')
    .values({ partnerId, brandId: brand.id })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!fresh) throw new Problem(409, 'already_related', 'The partner is already related to this brand.');
  return finishRelationChange(tx, actor, fresh, ['brand', ...(await applyRelationPatch(tx, fresh, patch, now))], now);
}
