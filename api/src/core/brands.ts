import type { Generated, Selectable } from 'kysely';
import type { Db, Tx } from '../platform/database/db.ts';
import type { Tables } from '../platform/database/tables.ts';
import { Problem } from '../platform/problem.ts';
import { checkSlug, rememberSlug } from './slugs.ts';

declare module '../platform/database/tables.ts' {
  interface Tables {
    brands: { id: Generated<number>; slug: string; name: string; isDefault: Generated<boolean> };
  }
}

export type Brand = Selectable<Tables['brands']>;

export const listBrands = (db: Db): Promise<Brand[]> => db.selectFrom('brands').selectAll().orderBy('id').execute();

export const brandById = (db: Db, id: number): Promise<Brand> =>
  db.selectFrom('brands').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

/** The brand that has or had this slug; without one, the default brand. */
export function findBrand(db: Db, slug?: string): Promise<Brand | undefined> {
  const brands = db.selectFrom('brands').selectAll('brands');
  if (!slug) return brands.where('isDefault', '=', true).executeTakeFirst();
  return brands
    .innerJoin('slugs', 'slugs.brandId', 'brands.id')
    .where('slugs.slug', '=', slug.toLowerCase())
    .executeTakeFirst();
}

export async function getBrand(db: Db, slug?: string): Promise<Brand> {
  const brand = await findBrand(db, slug);
  if (!brand) throw new Problem(404, 'unknown_brand', `There is no brand "${slug}".`);
  return brand;
}

export async function createBrand(tx: Tx, slug: string, name: string): Promise<Brand> {
  await checkSlug(tx, slug);
  const brand = await tx.insertInto('brands').values({ slug, name }).returningAll().executeTakeFirstOrThrow();
  await rememberSlug(tx, slug, { brandId: brand.id });
  return brand;
}

export async function renameBrand(tx: Tx, id: number, slug: string, name: string): Promise<Brand> {
  await checkSlug(tx, slug, { brandId: id });
  await rememberSlug(tx, slug, { brandId: id });
  return tx.updateTable('brands').set({ slug, name }).where('id', '=', id).returningAll().executeTakeFirstOrThrow();
}

export async function makeDefaultBrand(tx: Tx, id: number): Promise<void> {
  // In two steps, since the unique index is checked row by row.
  await tx.updateTable('brands').set({ isDefault: false }).where('isDefault', '=', true).execute();
  await tx.updateTable('brands').set({ isDefault: true }).where('id', '=', id).execute();
}
