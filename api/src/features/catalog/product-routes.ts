import { actorBrand } from '../../core/scope.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { brandQuery, idParams, languageQuery, listOf, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { classRoutes } from './class-routes.ts';
import { productImportRoutes } from './import/routes.ts';
import { listFamilies, listProducts, readProduct } from './list-products.ts';
import { addProduct, changeProduct, deleteProduct } from './manage-products.ts';
import {
  type CatalogProduct,
  catalogProduct,
  catalogQuery,
  family,
  newProduct,
  productPatch,
  productsQuery,
} from './product-schemas.ts';

const FORM = { name: 'Alpha 405', family: 'Alpha', watts: 405, ean: '2000000000015', classOfGoodsID: 2 };
const EXAMPLE: CatalogProduct = {
  id: 7,
  ...FORM,
  articleNumber: null,
  image: null,
  classPath: 'Solar panels > Alpha',
  archived: false,
  brand: 'default',
};

export function productRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;
  classRoutes(api, platform);
  productImportRoutes(api, platform);

  api.get(
    '/v1/products',
    {
      schema: {
        ...securedOperation('products.read', 'Catalog', 'listProducts', "List a brand's products", {
          response: wholeList([EXAMPLE]),
        }),
        querystring: productsQuery,
        response: listResponse(catalogProduct),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'products', item: catalogProduct, source: await listProducts(db, actor, query) }),
  );

  api.get(
    '/v1/product-families',
    {
      schema: {
        ...securedOperation('products.read', 'Catalog', 'listProductFamilies', 'List the families that products name', {
          response: wholeList([{ name: 'Alpha', productCount: 2 }]),
        }),
        querystring: brandQuery,
        response: { 200: listOf(family) },
      },
    },
    async ({ actor, query }) => wholeList(await listFamilies(db, (await actorBrand(db, actor, query.brand)).id)),
  );

  api.post(
    '/v1/products',
    {
      schema: {
        ...securedOperation('products.write', 'Catalog', 'createProduct', 'Create a product', {
          request: FORM,
          response: EXAMPLE,
        }),
        querystring: catalogQuery,
        body: newProduct,
        response: { 201: catalogProduct },
      },
    },
    async ({ actor, query, body }, reply) => {
      const brand = await actorBrand(db, actor, query.brand);
      const id = await inTransaction(db, (tx) => addProduct(tx, actor, brand.id, body, clock()));
      return reply.status(201).send(await readProduct(db, actor, id, query.language));
    },
  );

  api.get(
    '/v1/products/:id',
    {
      schema: {
        ...securedOperation('products.read', 'Catalog', 'getProduct', 'Get a product', { response: EXAMPLE }),
        params: idParams,
        querystring: languageQuery,
        response: { 200: catalogProduct },
      },
    },
    ({ actor, params, query }) => readProduct(db, actor, params.id, query.language),
  );

  api.patch(
    '/v1/products/:id',
    {
      schema: {
        ...securedOperation('products.write', 'Catalog', 'changeProduct', 'Change or archive a product', {
          request: { watts: 405 },
          response: EXAMPLE,
        }),
        params: idParams,
        querystring: languageQuery,
        body: productPatch,
        response: { 200: catalogProduct },
      },
    },
    async ({ actor, params, query, body }) => {
      await inTransaction(db, (tx) => changeProduct(tx, actor, params.id, body, clock()));
      return readProduct(db, actor, params.id, query.language);
    },
  );

  api.delete(
    '/v1/products/:id',
    {
      schema: {
        ...securedOperation('products.write', 'Catalog', 'deleteProduct', 'Delete a product that nothing refers to'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteProduct(tx, actor, params.id, clock()))),
  );
}
