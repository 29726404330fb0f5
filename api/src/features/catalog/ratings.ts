import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Rating } from './schemas.ts';

/** A product's rating, as a column of another query. */
export const ratingOf = (productId: Expression<number>): RawBuilder<Rating> => sql`(
  select json_build_object('value', coalesce(round(avg(stars), 1), 0), 'count', count(*))
  from product_ratings where product_id = ${productId} and not hidden)`;
