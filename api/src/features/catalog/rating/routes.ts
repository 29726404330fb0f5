import { z } from 'zod';
import { actorBrand } from '../../../core/scope.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../../http/api.ts';
import { idParams, listOf, wholeList } from '../../../http/fields.ts';
import { listResponse, sendList } from '../../../http/lists.ts';
import { inTransaction } from '../../../platform/database/db.ts';
import type { Platform } from '../../../platform/platform.ts';
import { CONSUMERS_ONLY, consumerOperation } from '../../consumer-accounts/consumers-only.ts';
import { findRatings, ownProducts } from './find-ratings.ts';
import { type GivenRating, givenRating, type OwnProduct, ownProduct, ratingForm, ratingsQuery } from './schemas.ts';
import { hideRating, rateProduct } from './write-ratings.ts';

const PRODUCT: OwnProduct = { id: 3, name: 'Kettle One', image: null, stars: 4 };
const RATING: GivenRating = {
  id: 18,
  product: { id: 3, name: 'Kettle One' },
  stars: 4,
  author: 'Alex Example',
  hidden: false,
  ratedAt: '2026-05-04T09:30:00.000Z',
};

export function ratingRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/consumer/registered-products',
    {
      ...CONSUMERS_ONLY,
      schema: {
        ...consumerOperation('listOwnProducts', "The products of one's approved sales and registered projects", {
          response: wholeList([PRODUCT]),
        }),
        response: { 200: listOf(ownProduct) },
      },
    },
    async ({ actor }) => wholeList(await ownProducts(db, actor)),
  );

  api.put(
    '/v1/consumer/product/:id/rating',
    {
      ...CONSUMERS_ONLY,
      schema: {
        ...consumerOperation('rateProduct', "Rate a product that one has registered, or change one's rating", {
          request: { stars: 4 },
          response: PRODUCT,
        }),
        params: idParams,
        body: ratingForm,
        response: { 200: ownProduct },
      },
    },
    ({ actor, params, body }) => rateProduct(db, actor, params.id, body.stars, clock()),
  );

  api.get(
    '/v1/ratings',
    {
      schema: {
        ...securedOperation('content.write', 'Ratings', 'listRatings', "Search the ratings of a brand's products", {
          response: wholeList([RATING]),
        }),
        querystring: ratingsQuery,
        response: listResponse(givenRating),
      },
    },
    async ({ actor, query }, reply) => {
      const source = findRatings(db, (await actorBrand(db, actor, query.brand)).id, query);
      return sendList(reply, query, { name: 'ratings', item: givenRating, source });
    },
  );

  api.patch(
    '/v1/ratings/:id',
    {
      schema: {
        ...securedOperation('content.write', 'Ratings', 'hideRating', 'Hide a rating, or show it again', {
          request: { hidden: true },
        }),
        params: idParams,
        body: z.strictObject({ hidden: z.boolean() }),
        response: NO_CONTENT,
      },
    },
    async ({ actor, params, body }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => hideRating(tx, actor, params.id, body.hidden, clock()))),
  );
}
