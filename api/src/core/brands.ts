import type { Generated, Selectable } from 'kysely';
import type { Db, Tx } from '../platform/database/db.ts';
import type { Tables } from '../platform/database/tables.ts';
import { Problem } from '../platform/problem.ts';

declare module '../platform/database/tables.ts' {
  interface Tables {
    brands: { id: Generated<number>; slug: string; name: string; isDefault: Generated<boolean> };
    /** Every slug that a brand has had, so that links survive a rename. */
    slugs: { slug: string; brandId: number };
  }
}

export type Brand = Selectable<Tables['brands']>;

const RESERVED_SLUG = /^(-.*|v\d+|portal|docs|dealers|verify|contests|health-check|admin|auth|consumer|trader|manu)$/;

export const listBrands = (db: Db): Promise<Brand[]> => db.selectFrom('brands').selectAll().orderBy('id').execute();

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

async function checkSlug(tx: Tx, slug: string, brandId?: number): Promise<void> {
  if (!/^[a-z0-9-]{1,60}$/.test(slug)) {
    throw new Problem(400, 'invalid_slug', 'A slug has up to 60 lower-case letters, digits and hyphens.');
  }
  const owner = await findBrand(tx, slug);
  if (RESERVED_SLUG.test(slug) || (owner && owner.id !== brandId)) {
    throw new Problem(409, 'slug_taken', `The slug "${slug}" is taken.`);
  }
}

async function rememberSlug(tx: Tx, brand: Brand): Promise<Brand> {
  await tx
    .insertInto('slugs')
    .values({ slug: brand.slug, brandId: brand.id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return brand;
}

export async function createBrand(tx: Tx, slug: string, name: string): Promise<Brand> {
  await checkSlug(tx, slug);
  return rememberSlug(
    tx,
    await tx.insertInto('brands').values({ slug, name }).returningAll().executeTakeFirstOrThrow(),
  );
}

export async function renameBrand(tx: Tx, id: number, slug: string, name: string): Promise<Brand> {
  await checkSlug(tx, slug, id);
  const update = tx.updateTable('brands').set({ slug, name }).where('id', '=', id).returningAll();
  return rememberSlug(tx, await update.executeTakeFirstOrThrow());
}
