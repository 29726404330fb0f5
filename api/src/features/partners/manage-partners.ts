import type { Actor } from '../../core/actor.ts';
import { changedFields, logChanges } from '../../core/change-log.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { actorBrand } from '../../core/scope.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { invalidInput } from '../../platform/problem.ts';
import { queuePendingCoins } from '../coins/pending.ts';
import { companyColumns } from './company-columns.ts';
import { type Company, type CompanyPatch, companyFaults } from './company-fields.ts';
import { applyRelationPatch, fieldName, lockRelation } from './manage-relations.ts';
import { PLACING_PARTS, positionOf } from './position-of.ts';
import { readPartner } from './read-partners.ts';
import type { NewPartnerForm, PartnerPatch, PartnerResource } from './schemas.ts';
import { createPartners, updatePartner } from './write-partners.ts';

const TERMS_FAULT = { pointer: '/termsAccepted', code: 'terms_not_accepted', detail: 'The terms must be accepted' };

/** What staff enter needs no approval. */
export async function addPartner(platform: Platform, actor: Actor, form: NewPartnerForm): Promise<PartnerResource> {
  const { id: brandId } = await actorBrand(platform.db, actor, form.brand);
  const faults = companyFaults(form);
  if (faults.length > 0) throw invalidInput(faults);
  const company = { ...companyColumns(form), ...(await positionOf(platform, form.address)) };
  const fresh = { name: form.displayname, country: form.address.country, company, relation: {} };

  return inTransaction(platform.db, async (tx) => {
    const now = platform.clock();
    const [created] = await createPartners(tx, brandId, [{ ...fresh, approval: 'APPROVED' }], now);
    const id = created?.id as number;
    await applyRelationPatch(tx, await lockRelation(tx, actor, id, brandId), form.relation, now, '/relation');
    await logChanges(tx, actor, [{ entity: 'PARTNER', entityId: id, action: 'CREATED', partnerId: id, brandId }], now);
    return readPartner(tx, actor, id, now);
  });
}

/** In another country, the postcode and VAT number that stay must be checked again. */
function withContext(before: PartnerResource, patch: Partial<Company>): CompanyPatch {
  const address = patch.address ?? { country: before.address.country };
  if (address.country === before.address.country) return { ...patch, address };
  return { salestaxid: before.salestaxid, ...patch, address: { zipcode: before.address.zipcode, ...address } };
}

export async function changePartner(
  platform: Platform,
  actor: Actor,
  id: number,
  { termsAccepted, ...patch }: PartnerPatch,
  precondition?: (tx: Tx) => Promise<void>,
): Promise<PartnerResource> {
  const before = await readPartner(platform.db, actor, id, platform.clock());
  const company = withContext(before, patch);
  const isOwn = !isStaffReach(actor.reach);
  const needsTerms = isOwn && Object.keys(patch).some((field) => field !== 'logo');
  const faults = [...companyFaults(company), ...(needsTerms && !termsAccepted ? [TERMS_FAULT] : [])];
  if (faults.length > 0) throw invalidInput(faults);

  const columns = companyColumns(company);
  const fields = changedFields(
    { ...before, ...before.address, name: before.displayname, legalName: before.company },
    columns,
  );
  const hasMoved = PLACING_PARTS.some((part) => fields.includes(part));
  const position = hasMoved ? await positionOf(platform, { ...before.address, ...company.address }) : {};

  return inTransaction(platform.db, async (tx) => {
    await precondition?.(tx);
    const now = platform.clock();
    await updatePartner(
      tx,
      id,
      { ...columns, ...position, ...(isOwn && termsAccepted && { termsAcceptedAt: now }) },
      now,
    );
    await logChanges(
      tx,
      actor,
      [{ entity: 'PARTNER', entityId: id, action: 'UPDATED', fields: fields.map(fieldName), partnerId: id }],
      now,
    );
    await queuePendingCoins(tx, id, actor.userId);
    return readPartner(tx, actor, id, now);
  });
}
