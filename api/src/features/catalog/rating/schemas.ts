import { z } from 'zod';
import { brandQuery, flag, id, instant, named } from '../../../http/fields.ts';
import { listQuery } from '../../../http/lists.ts';

export const ratingForm = z.strictObject({ stars: z.int().min(1).max(5) });

export const ownProduct = z
  .object({
    id,
    name: z.string(),
    image: z.string().nullable(),
    stars: z.int().nullable().describe("The caller's rating"),
  })
  .meta({ id: 'OwnProduct' });
export type OwnProduct = z.infer<typeof ownProduct>;

export const givenRating = z
  .object({
    id,
    product: named,
    stars: z.int(),
    author: z.string().nullable().describe('Null if the consumer was erased'),
    hidden: z.boolean().describe("A hidden rating is not part of the product's"),
    ratedAt: instant,
  })
  .meta({ id: 'GivenRating' });
export type GivenRating = z.infer<typeof givenRating>;

export const ratingsQuery = listQuery(['RATED', 'STARS', 'PRODUCT'], 'RATED_DESC').extend({
  ...brandQuery.shape,
  hidden: flag.optional(),
});
export type RatingsQuery = z.infer<typeof ratingsQuery>;
