import { type Insertable, type RawBuilder, sql } from 'kysely';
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

/** It does not ask who may change the partner. */
export async function lockPartner(tx: Tx, id: number): Promise<{ updatedAt: Date }> {
  const partner = tx.selectFrom('partners').select(['createdAt', 'updatedAt']).where('id', '=', id);
  const { createdAt, updatedAt } = await partner.forNoKeyUpdate().executeTakeFirstOrThrow();
  return { updatedAt: updatedAt ?? createdAt };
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

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Sets, in one statement, whichever columns each of the changes has. */
async function updateEach(tx: Tx, table: string, changes: object[], where: RawBuilder<unknown>): Promise<void> {
  const records = changes.map((change) =>
    Object.fromEntries(Object.entries(change).map(([name, value]) => [snakeCase(name), value])),
  );
  const columns = sql.join([...new Set(records.flatMap(Object.keys))].map((name) => sql.ref(name)));
  await sql`
    update ${sql.table(table)} as target
    set (${columns}) = (select ${columns} from jsonb_populate_record(target, change))
    from jsonb_array_elements(${JSON.stringify(records)}::jsonb) as change
    where ${where}`.execute(tx);
}

/** Changes a batch of partners' relations with the brand. The caller refreshes the listings of their stores. */
export async function updateRelations(
  tx: Tx,
  brandId: number,
  changes: (Relation & { partnerId: number })[],
): Promise<void> {
  if (changes.length === 0) return;
  const where = sql`brand_id = ${brandId} and partner_id = (change->>'partner_id')::int
    and partner_id = any(${changes.map(({ partnerId }) => partnerId)}::int[])`;
  await updateEach(tx, 'partnerBrands', changes, where);
}

export async function updatePartners(
  tx: Tx,
  changes: (Partial<CompanyColumns> & { id: number })[],
  now: Date,
): Promise<void> {
  if (changes.length === 0) return;
  const where = sql`id = (change->>'id')::int and id = any(${changes.map(({ id }) => id)}::int[])`;
  await updateEach(
    tx,
    'partners',
    changes.map((change) => ({ ...change, updatedAt: now })),
    where,
  );
}

export async function renamePartners(tx: Tx, partners: { id: number; name: string }[]): Promise<void> {
  if (partners.length === 0) return;
  const ids = partners.map(({ id }) => id);
  await sql`
    update partners set name = (${partners.map(({ name }) => name)}::text[])[array_position(${ids}::int[], id)]
    where id = any(${ids}::int[])`.execute(tx);
}
