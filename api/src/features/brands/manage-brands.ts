import { acting, type Identity } from '../../core/actor.ts';
import { type Brand, brandById, createBrand, makeDefaultBrand, renameBrand } from '../../core/brands.ts';
import { changedFields, logChanges } from '../../core/change-log.ts';
import { brandInReach } from '../../core/scope.ts';
import { lockSlugs } from '../../core/slugs.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { nextRevision } from '../listings/refresh-listings.ts';
import { addPresetProgrammes } from '../programmes/programmes.ts';
import type { BrandPatch, NewBrand } from './schemas.ts';

export const ownBrands = (db: Db, actor: Identity): Promise<Brand[]> =>
  db.selectFrom('brands').selectAll().where(brandInReach(actor, 'id')).orderBy('id').execute();

export async function ownBrand(db: Db, actor: Identity, id: number): Promise<Brand> {
  const brand = (await ownBrands(db, actor)).find((own) => own.id === id);
  if (!brand) throw notFound('brand');
  return brand;
}

/** The author is null for a command. */
export async function openBrand(tx: Tx, author: Identity | null, { slug, name }: NewBrand, now: Date): Promise<Brand> {
  const brand = await createBrand(tx, slug, name);
  await addPresetProgrammes(tx, brand.id);
  await logChanges(tx, author, [{ entity: 'BRAND', entityId: brand.id, brandId: brand.id, action: 'CREATED' }], now);
  return brand;
}

export async function updateBrand(
  tx: Tx,
  author: Identity | null,
  id: number,
  patch: BrandPatch,
  now: Date,
): Promise<Brand> {
  // Changes to brands take turns, so that none is undone by one that read the brand before it.
  await lockSlugs(tx);
  const before = await brandById(tx, id);
  const { slug = before.slug, name = before.name, isDefault = before.isDefault } = patch;
  const renamed = await renameBrand(tx, id, slug, name);
  if (isDefault !== before.isDefault) {
    if (author) acting(author, 'installation.manage');
    if (!isDefault) throw new Problem(422, 'default_brand_needed', 'Make another brand the default instead.');
    await makeDefaultBrand(tx, id);
  }

  const fields = changedFields(before, patch);
  await logChanges(tx, author, [{ entity: 'BRAND', entityId: id, brandId: id, action: 'UPDATED', fields }], now);
  await nextRevision(tx);
  return { ...renamed, isDefault };
}
