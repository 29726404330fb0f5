import { sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';
import { type Fault, invalidInput } from '../../platform/problem.ts';

/**
 * Refuses products of other brands, and archived ones unless they are `kept`, that is, there already.
 * The products cannot be deleted until the commit. Returns their brands.
 */
export async function checkOffered(
  tx: Tx,
  { brandIds, wanted, kept }: { brandIds: number[]; wanted: number[]; kept: number[] },
  pointerTo: (index: number) => string,
): Promise<number[]> {
  const products = await tx
    .selectFrom('products')
    .select(['id', 'brandId', 'archived'])
    .where(sql<boolean>`id = any(${wanted}::int[]) and brand_id = any(${brandIds}::int[])`)
    .forKeyShare()
    .execute();
  const byId = new Map(products.map((product) => [product.id, product]));
  const faults = wanted.flatMap((id, index): Fault[] => {
    const [product, pointer] = [byId.get(id), pointerTo(index)];
    if (!product) return [{ pointer, code: 'unknown_product', detail: 'There is no such product' }];
    const isOffered = !product.archived || kept.includes(id);
    return isOffered ? [] : [{ pointer, code: 'product_archived', detail: 'This product is archived' }];
  });
  if (faults.length > 0) throw invalidInput(faults);
  return [...new Set(products.map(({ brandId }) => brandId))];
}
