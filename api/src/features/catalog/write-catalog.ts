import type { Names } from '../../core/languages.ts';
import type { Tx } from '../../platform/database/db.ts';
import { fold } from '../../platform/text.ts';

export interface NewProduct {
  name: string;
  classId?: number;
  ean?: string;
  articleNumber?: string;
  image?: string;
}

export async function createProduct(tx: Tx, brandId: number, product: NewProduct): Promise<number> {
  const insert = tx.insertInto('products').values({ ...product, brandId, searchText: fold(product.name) });
  return (await insert.returning('id').executeTakeFirstOrThrow()).id;
}

export async function createGoodsClass(
  tx: Tx,
  brandId: number,
  { names, ...rest }: { names: Names; parentId?: number; image?: string },
): Promise<number> {
  const insert = tx.insertInto('goodsClasses').values({ ...rest, brandId, names: JSON.stringify(names) });
  return (await insert.returning('id').executeTakeFirstOrThrow()).id;
}

export async function addRatings(tx: Tx, productId: number, ratings: number[], now: Date): Promise<void> {
  if (ratings.length === 0) return;
  const rows = ratings.map((stars) => ({ productId, stars, createdAt: now }));
  await tx.insertInto('productRatings').values(rows).execute();
}
