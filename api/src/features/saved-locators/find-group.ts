import { type Brand, brandById, findBrand, getBrand } from '../../core/brands.ts';
import type { Db } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { type WantedGoods, wantedGoods } from '../search/wanted-goods.ts';
import type { GroupQuery, Selection } from './choices.ts';

/** What a slug shows to the public: all of a brand's stores, or a saved locator's selection of them. */
export interface Group {
  slug: string;
  brand: Brand;
  selection?: Selection;
  /** The selection's products, with the classes that they are in. */
  goods?: WantedGoods;
}

/** No slug has an underscore. */
export const PREVIEW_PREFIX = 'preview_';

export const isPreview = (config = ''): boolean => config.startsWith(PREVIEW_PREFIX);

const wholeBrand = (brand: Brand): Group => ({ slug: brand.slug, brand });

async function groupOf(db: Db, row: Selection & { slug: string; brandId: number }): Promise<Group> {
  const { slug, brandId, partnerId, choices } = row;
  return {
    slug,
    brand: await brandById(db, brandId),
    selection: { partnerId, choices },
    goods: await wantedGoods(db, brandId, { productID: choices.productIDs }),
  };
}

/** The brand or saved locator that has or had this slug; for an empty one, the default brand. */
export async function findGroup(db: Db, slug: string): Promise<Group | undefined> {
  const brand = await findBrand(db, slug);
  if (brand) return wholeBrand(brand);
  const locator = await db
    .selectFrom('locators')
    .innerJoin('slugs', 'slugs.locatorId', 'locators.id')
    .selectAll('locators')
    .where('slugs.slug', '=', slug.toLowerCase())
    .executeTakeFirst();
  return locator && groupOf(db, locator);
}

async function findPreview(db: Db, token: string, now: Date): Promise<Group | undefined> {
  const previews = db.selectFrom('locatorPreviews').selectAll().where('expiresAt', '>', now);
  const preview = await previews.where('token', '=', token).executeTakeFirst();
  return preview && groupOf(db, { ...preview, slug: token });
}

/** An unknown `config` never falls back to the brand: a retailer's page would show its competitors. */
export async function getGroup(db: Db, { brand, config }: GroupQuery, now: Date): Promise<Group> {
  if (!config) return wholeBrand(await getBrand(db, brand));
  const group = await (isPreview(config) ? findPreview(db, config, now) : findGroup(db, config));
  if (!group) throw new Problem(404, 'unknown_locator', `There is no locator "${config}".`);
  return group;
}
