import { addRatings, createGoodsClass, createProduct } from '../features/catalog/write-catalog.ts';
import type { Tx } from '../platform/database/db.ts';
import type { FileStore } from '../platform/files/file-store.ts';
import { savePublicFile } from '../platform/files/public-files.ts';
import type { DemoClass } from './brands.ts';
import type { Dice } from './dice.ts';
import { PICTURES } from './pictures.ts';

export interface Seeding {
  tx: Tx;
  dice: Dice;
  files: FileStore;
  brandId: number;
  now: Date;
}

/** Creates the classes with all below them, and returns the ids of their products. */
export async function seedCatalog(seeding: Seeding, classes: DemoClass[], parentId?: number): Promise<number[]> {
  const { tx, dice, files, brandId, now } = seeding;
  const productIds: number[] = [];
  for (const { names, picture, classes: children = [], products = {} } of classes) {
    const image = await savePublicFile(files, PICTURES[picture], 'svg');
    const classId = await createGoodsClass(tx, brandId, { names, parentId, image });
    for (const [articleNumber, product] of Object.entries(products)) {
      const productId = await createProduct(tx, brandId, { ...product, articleNumber, classId, image });
      const ratings = Array.from({ length: dice.between(5, 60) }, () => dice.pick([2, 3, 4, 4, 5, 5, 5, 5]));
      await addRatings(tx, productId, ratings, now);
      productIds.push(productId);
    }
    productIds.push(...(await seedCatalog(seeding, children, classId)));
  }
  return productIds;
}
