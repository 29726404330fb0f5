import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import { loadClassTree } from '../catalog/class-tree.ts';
import { productIdsFor } from '../catalog/find-products.ts';
import type { SearchCriteria } from './schemas.ts';

/** A store sells what is wanted if it lists one of these products, or one of these classes as a whole. */
export interface WantedGoods {
  productIds: Set<number>;
  classIds: Set<number>;
}

/** Undefined if the search names no goods. Several products and classes mean any of them. */
export async function wantedGoods(db: Db, brandId: number, criteria: SearchCriteria): Promise<WantedGoods | undefined> {
  const { product, productID = [], classOfGoodsID = [] } = criteria;
  if (!product && productID.length === 0 && classOfGoodsID.length === 0) return undefined;

  const tree = await loadClassTree(db, brandId);
  const branches = classOfGoodsID.flatMap((id) => tree.branch(id));
  const named = [...productID, ...(product ? await productIdsFor(db, brandId, product) : [])];
  const products = await db
    .selectFrom('products')
    .select(['id', 'classId'])
    .where('brandId', '=', brandId)
    .where(sql<boolean>`(id = any(${named}::int[]) or class_id = any(${branches}::int[]))`)
    .execute();

  const classes = new Set([...branches, ...products.map(({ classId }) => classId)]);
  return {
    productIds: new Set(products.map(({ id }) => id)),
    classIds: new Set([...classes].flatMap((id) => tree.lineage(id))),
  };
}
