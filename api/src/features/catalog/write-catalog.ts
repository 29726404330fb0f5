import { sql } from 'kysely';
import type { Names } from '../../core/languages.ts';
import type { Tx } from '../../platform/database/db.ts';
import { fold } from '../../platform/text.ts';

export interface NewProduct {
  name: string;
  classId?: number | null;
  ean?: string | null;
  articleNumber?: string | null;
  image?: string | null;
  family?: string | null;
  watts?: number | null;
  archived?: boolean;
}

const CATALOG_LOCK = 7_460_010;

/** Changes to a brand's catalog take turns, or two moves could form a cycle and two imports create one product twice. */
export async function lockCatalog(tx: Tx, brandId: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(${CATALOG_LOCK}::int, ${brandId}::int)`.execute(tx);
}

export async function createProduct(tx: Tx, brandId: number, product: NewProduct): Promise<number> {
  const insert = tx.insertInto('products').values({ ...product, brandId, searchText: fold(product.name) });
  return (await insert.returning('id').executeTakeFirstOrThrow()).id;
}

export async function createGoodsClass(
  tx: Tx,
  brandId: number,
  { names, ...rest }: { names: Names; parentId?: number | null; image?: string | null },
): Promise<number> {
  const insert = tx.insertInto('goodsClasses').values({ ...rest, brandId, names: JSON.stringify(names) });
  return (await insert.returning('id').executeTakeFirstOrThrow()).id;
}

export async function addRatings(tx: Tx, productId: number, ratings: number[], now: Date): Promise<void> {
  if (ratings.length === 0) return;
  const rows = ratings.map((stars) => ({ productId, stars, createdAt: now }));
  await tx.insertInto('productRatings').values(rows).execute();
}
