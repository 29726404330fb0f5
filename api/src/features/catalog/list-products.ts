import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { fold } from '../../platform/text.ts';
import { type ClassTree, loadClassTree } from './class-tree.ts';
import type { CatalogProduct, Family, ProductsQuery } from './product-schemas.ts';

const SORTS = {
  NAME: 'products.searchText',
  FAMILY: sql`lower(family)`,
  WATTS: 'watts',
  ARTICLE_NUMBER: sql`lower(article_number)`,
  EAN: 'ean',
  ID: 'products.id',
};

const productsInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('products')
    .innerJoin('brands', 'brands.id', 'products.brandId')
    .selectAll('products')
    .select('brands.slug as brand')
    .where(brandInReach(actor, 'products.brandId'));

type Row = Awaited<ReturnType<ReturnType<typeof productsInReach>['execute']>>[number];

function resourceOf(row: Row, tree: ClassTree, language: string): CatalogProduct {
  const { brandId: _brandId, searchText: _searchText, classId, ...fields } = row;
  return { ...fields, classOfGoodsID: classId, classPath: tree.path(classId, language) };
}

export async function productInReach(db: Db, actor: Actor, id: number): Promise<Row> {
  const row = await productsInReach(db, actor).where('products.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('product');
  return row;
}

export async function readProduct(db: Db, actor: Actor, id: number, language: string): Promise<CatalogProduct> {
  const row = await productInReach(db, actor, id);
  return resourceOf(row, await loadClassTree(db, row.brandId), language);
}

export async function listProducts(db: Db, actor: Actor, query: ProductsQuery): Promise<ListSource<CatalogProduct>> {
  const { q, classOfGoodsID, family, campaignID, archived, language, sortOrder } = query;
  const brand = await actorBrand(db, actor, query.brand);
  const tree = await loadClassTree(db, brand.id);
  let matches = productsInReach(db, actor).where('brandId', '=', brand.id).where('archived', '=', archived);
  if (q) {
    const asTyped = containsWords(q, ['products.name', 'family', 'articleNumber', 'ean']);
    matches = matches.where((row) => row.or([asTyped, containsWords(fold(q) || q, ['searchText'])]));
  }
  if (classOfGoodsID) matches = matches.where('classId', '=', anyOf(tree.branch(classOfGoodsID)));
  if (family) matches = matches.where('family', '=', family);
  if (campaignID) {
    const ofCampaign = db.selectFrom('campaignProducts').select('productId').where('campaignId', '=', campaignID);
    matches = matches.where('products.id', 'in', ofCampaign);
  }
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'products.id' }, (rows) =>
    rows.map((row) => resourceOf(row, tree, language)),
  );
}

export const listFamilies = (db: Db, brandId: number): Promise<Family[]> =>
  db
    .selectFrom('products')
    .select(['family as name', sql<number>`count(*) filter (where not archived)`.as('productCount')])
    .where('brandId', '=', brandId)
    .where('family', 'is not', null)
    .groupBy('family')
    .orderBy(sql`lower(family)`)
    .$castTo<Family>()
    .execute();
