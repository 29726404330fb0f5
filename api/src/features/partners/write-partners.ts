import type { Insertable } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import type { Approval } from './tables.ts';

export type Relation = Omit<Insertable<Tables['partnerBrands']>, 'partnerId' | 'brandId'>;

export interface NewPartner {
  name: string;
  country: string;
  approval: Approval;
  relation: Relation;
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
    .values(partners.map(({ name, country, approval }) => ({ name, country, approval, createdAt: now })))
    .returning('id')
    .execute();
  const created = ids.map(({ id }, index) => ({ ...(partners[index] as Input), id }));
  await tx
    .insertInto('partnerBrands')
    .values(created.map(({ id, relation }) => ({ ...relation, partnerId: id, brandId })))
    .execute();
  return created;
}

/** Starts or changes a partner's relation with a brand. The caller refreshes the listings of its stores. */
export async function saveRelation(tx: Tx, partnerId: number, brandId: number, relation: Relation): Promise<void> {
  await tx
    .insertInto('partnerBrands')
    .values({ ...relation, partnerId, brandId })
    .onConflict((conflict) => conflict.columns(['partnerId', 'brandId']).doUpdateSet({ ...relation, brandId }))
    .execute();
}
