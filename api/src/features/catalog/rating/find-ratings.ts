import { sql } from 'kysely';
import type { Actor } from '../../../core/actor.ts';
import { containsWords, type ListSource, queryList } from '../../../http/lists.ts';
import type { Db } from '../../../platform/database/db.ts';
import { consumersEnteredFor } from '../../consumers/entered-for.ts';
import { saleInReach } from '../../sales/reach.ts';
import { statusesOf } from '../../sales/statuses.ts';
import type { GivenRating, OwnProduct, RatingsQuery } from './schemas.ts';

const SORTS = { RATED: 'productRatings.createdAt', STARS: 'stars', PRODUCT: sql`lower(products.name)` };

/** What a consumer may rate. Anyone can submit a sale, so only an approved one proves a purchase. */
export function ownProducts(db: Db, actor: Actor): Promise<OwnProduct[]> {
  const bought = db
    .selectFrom('saleItems')
    .innerJoin('sales', 'sales.id', 'saleId')
    .select('productId')
    .where(saleInReach(actor))
    .where('status', 'in', statusesOf('APPROVED', 'COMPLETED'));
  const installed = db
    .selectFrom('projectPanels')
    .innerJoin('projects', 'projects.id', 'projectId')
    .select('productId')
    .where('consumerId', 'in', consumersEnteredFor(actor.userId))
    .where('status', '=', 'REGISTERED');
  return db
    .selectFrom('products')
    .leftJoin('productRatings', (join) => join.onRef('productId', '=', 'products.id').on('userId', '=', actor.userId))
    .select(['products.id', 'name', 'image', 'stars'])
    .where('products.id', 'in', bought.union(installed))
    .orderBy('name')
    .orderBy('products.id')
    .execute();
}

export function findRatings(db: Db, brandId: number, { q, hidden, sortOrder }: RatingsQuery): ListSource<GivenRating> {
  const matches = db
    .selectFrom('productRatings')
    .innerJoin('products', 'products.id', 'productId')
    .leftJoin('users', 'users.id', 'userId')
    .select(['productRatings.id', 'productId', 'name', 'stars', 'hidden', 'productRatings.createdAt'])
    .select(sql<string | null>`nullif(trim(firstname || ' ' || lastname), '')`.as('author'))
    .where('brandId', '=', brandId)
    .where(containsWords(q, ['name', 'firstname', 'lastname']))
    .where(({ and }) => and({ hidden }));
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'productRatings.id' }, (rows) =>
    rows.map(({ productId, name, createdAt, ...rating }) => ({
      ...rating,
      product: { id: productId, name },
      ratedAt: createdAt.toISOString(),
    })),
  );
}
