import { batches } from '../../platform/batches.ts';
import { type Db, inTransaction } from '../../platform/database/db.ts';
import { createProduct } from '../catalog/write-catalog.ts';
import { nextRevision } from '../listings/refresh-listings.ts';
import { addTerm } from '../vocabularies/vocabulary.ts';
import type { ImportPlan } from './plan.ts';

/** Creates the terms and products that the planned rows use, and returns the ids of the products by their interim ones. */
export async function saveNames(db: Db, { brandId, stores, names }: ImportPlan): Promise<Map<number, number>> {
  const used = {
    CATEGORY: new Set(stores.flatMap(({ changes }) => changes.categories ?? [])),
    SERVICE: new Set(stores.flatMap(({ changes }) => changes.services ?? [])),
    TIER: new Set(stores.map(({ partner }) => partner.relation.tier)),
  };
  for (const terms of batches(names.terms.added.filter(({ kind, code }) => used[kind].has(code)))) {
    await inTransaction(db, async (tx) => {
      for (const { kind, code, name } of terms) await addTerm(tx, kind, code, { en: name });
      await nextRevision(tx);
    });
  }

  const sold = new Set(stores.flatMap(({ changes }) => changes.products?.productIds ?? []));
  const productIds = new Map<number, number>();
  for (const products of batches([...names.goods.added].filter(([interimId]) => sold.has(interimId)))) {
    await inTransaction(db, async (tx) => {
      for (const [interimId, name] of products) productIds.set(interimId, await createProduct(tx, brandId, { name }));
      await nextRevision(tx);
    });
  }
  return productIds;
}
