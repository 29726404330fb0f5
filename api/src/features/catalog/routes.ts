import { getBrand } from '../../core/brands.ts';
import { nameIn } from '../../core/languages.ts';
import { type Api, cachedFor, publicOperation } from '../../http/api.ts';
import { brandQuery, id, idParams, languageQuery, listOf, numeric, wholeList } from '../../http/fields.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound } from '../../platform/problem.ts';
import { loadClassTree } from './class-tree.ts';
import { findProducts } from './find-products.ts';
import { ratingOf } from './ratings.ts';
import { classOfGoods, product, productSearch, rating } from './schemas.ts';

export function catalogRoutes(api: Api, { db }: Platform): void {
  api.post(
    '/v2/consumer/product',
    {
      schema: {
        ...publicOperation('Catalog', 'searchProducts', "Search a brand's products", {
          request: { q: 'kettle', limit: 10 },
          response: wholeList([
            { id: 7, name: 'Kettle One', ean: null, articleNumber: 'K-100', image: null, classOfGoodsID: 2 },
          ]),
        }),
        querystring: brandQuery,
        body: productSearch,
        response: { 200: listOf(product) },
      },
    },
    async ({ query, body }) => findProducts(db, (await getBrand(db, query.brand)).id, body),
  );

  api.get(
    '/v1/consumer/product/classofgoods',
    {
      config: cachedFor(60),
      schema: {
        ...publicOperation('Catalog', 'listClassesOfGoods', "List a brand's whole tree of classes of goods", {
          response: wholeList([{ id: 2, parentID: 1, level: 2, name: 'Kettles', image: null }]),
        }),
        querystring: brandQuery.extend({
          ...languageQuery.shape,
          salesOrgBrandID: numeric(id).optional().describe("A brand's id, in place of `brand`"),
        }),
        response: { 200: listOf(classOfGoods) },
      },
    },
    async ({ query }) => {
      const tree = await loadClassTree(db, query.salesOrgBrandID ?? (await getBrand(db, query.brand)).id);
      return wholeList(
        tree.classes.map(({ id, parentId, names, image }) => ({
          id,
          parentID: parentId,
          level: tree.lineage(id).length,
          name: nameIn(names, query.language),
          image,
        })),
      );
    },
  );

  api.get(
    '/v1/consumer/product/:id/rating',
    {
      config: cachedFor(60),
      schema: {
        ...publicOperation('Catalog', 'getProductRating', "Get a product's rating", {
          response: { value: 4.3, count: 27 },
        }),
        params: idParams,
        response: { 200: rating },
      },
    },
    async ({ params }) => {
      const found = await db
        .selectFrom('products')
        .select((row) => ratingOf(row.ref('products.id')).as('rating'))
        .where('id', '=', params.id)
        .executeTakeFirst();
      if (!found) throw notFound('product');
      return found.rating;
    },
  );
}
