import { type Insertable, sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import type { Approval, CompanyColumns } from './tables.ts';

export type Relation = Omit<Insertable<Tables['partnerBrands']>, 'partnerId' | 'brandId'>;

export interface NewPartner {
  name: string;
  country: string;
  approval: Approval;
  relation: Relation;
  /** Further master data, as `companyColumns` gives them. */
  company?: Partial<CompanyColumns>;
}

/** Creates a batch of partners, each related to the brand, and returns them with their ids. */
export async function createPartners<Input extends NewPartner>(
  tx: Tx,
  brandId: number,
  partners: Input[],
  now: Date,
): Promise<(Input & { id: number })[]> {
  if (partners.length === 0) return [];
  const ids = await tx
    .insertInto('partners')
    .values(
      partners.map(({ company, name, country, approval }) => ({ ...company, name, country, approval, createdAt: now })),
    )
    .returning('id')
    .execute();
  const created = ids.map(({ id }, index) => ({ ...(partners[index] as Input), id }));
  await tx
    .insertInto('partnerBrands')
    .values(created.map(({ id, relation }) => ({ ...relation, partnerId: id, brandId })))
    .execute();
  return created;
}

/** Sets the given columns. After a change of `approval`, the caller refreshes the listings of the partner's stores. */
export async function updatePartner(
  tx: Tx,
  id: number,
  changes: Partial<CompanyColumns & { approval: Approval }>,
  now: Date,
): Promise<void> {
  await tx
    .updateTable('partners')
    .set({ ...changes, updatedAt: now })
    .where('id', '=', id)
    .execute();
}

/** Starts or changes a partner's relation with a brand. The caller refreshes the listings of its stores. */
export async function saveRelation(tx: Tx, partnerId: number, brandId: number, relation: Relation): Promise<void> {
  await tx
    .insertInto('partnerBrands')
    .values({ ...relation, partnerId, brandId })
    .onConflict((conflict) => conflict.columns(['partnerId', 'brandId']).doUpdateSet({ ...relation, brandId }))
    .execute();
}

/** Changes the tier or contract of a batch of partners. The caller refreshes the listings of their stores. */
export async function updateRelations(
  tx: Tx,
  brandId: number,
  changes: (Pick<Relation, 'tier' | 'contractEnd'> & { partnerId: number })[],
): Promise<void> {
  if (changes.length === 0) return;
  const records = changes.map(({ partnerId, tier, contractEnd }) => ({
    id: partnerId,
    tier,
    contract_end: contractEnd,
  }));
  await sql`
    update partner_brands
    set (tier, contract_end) = (select tier, contract_end from jsonb_populate_record(partner_brands, change))
    from jsonb_array_elements(${JSON.stringify(records)}::jsonb) as change
    where brand_id = ${brandId} and partner_id = (change->>'id')::int
      and partner_id = any(${records.map(({ id }) => id)}::int[])`.execute(tx);
}

export async function renamePartners(tx: Tx, partners: { id: number; name: string }[]): Promise<void> {
  if (partners.length === 0) return;
  const ids = partners.map(({ id }) => id);
  await sql`
    update partners set name = (${partners.map(({ name }) => name)}::text[])[array_position(${ids}::int[], id)]
    where id = any(${ids}::int[])`.execute(tx);
}
