import type { Actor } from '../../../core/actor.ts';
import { logChanges } from '../../../core/change-log.ts';
import { brandInReach } from '../../../core/scope.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import type { Db, Tx } from '../../../platform/database/db.ts';
import { notFound, Problem } from '../../../platform/problem.ts';
import { ownProducts } from './find-ratings.ts';
import type { OwnProduct } from './schemas.ts';

/** Replaces the consumer's earlier rating. One that staff have hidden stays hidden. */
export async function rateProduct(
  db: Db,
  actor: Actor,
  productId: number,
  stars: number,
  now: Date,
): Promise<OwnProduct> {
  const product = (await ownProducts(db, actor)).find(({ id }) => id === productId);
  if (!product) throw new Problem(422, 'not_registered', 'You can rate a product once its registration is approved.');
  await db
    .insertInto('productRatings')
    .values({ productId, userId: actor.userId, stars, createdAt: now })
    .onConflict((conflict) => conflict.columns(['userId', 'productId']).doUpdateSet({ stars, createdAt: now }))
    .execute();
  return { ...product, stars };
}

export async function hideRating(tx: Tx, actor: Actor, id: number, hidden: boolean, now: Date): Promise<void> {
  const product = await tx
    .updateTable('productRatings')
    .from('products')
    .set({ hidden })
    .whereRef('products.id', '=', 'productId')
    .where('productRatings.id', '=', id)
    .where(brandInReach(actor, 'brandId'))
    .returning(['productId as entityId', 'brandId'])
    .executeTakeFirst();
  if (!product) throw notFound('rating');
  await logChanges(tx, actor, [{ ...product, entity: 'PRODUCT', action: 'UPDATED', fields: ['rating'] }], now);
}

/** The stars go on counting, but are nobody's. */
export async function forgetRaters(tx: Tx, userIds: number[]): Promise<void> {
  await tx.updateTable('productRatings').set({ userId: null }).where('userId', '=', anyOf(userIds)).execute();
}
