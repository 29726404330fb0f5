import { actorBrand } from '../../core/scope.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, languageQuery, listOf, wholeList } from '../../http/fields.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { addClass, changeClass, deleteClass, listClasses, readClass } from './manage-classes.ts';
import { type CatalogClass, catalogClass, catalogQuery, classPatch, newClass } from './product-schemas.ts';

const EXAMPLE: CatalogClass = {
  id: 2,
  parentID: 1,
  level: 2,
  name: 'Kettles',
  path: 'Kitchen > Kettles',
  names: { en: 'Kettles', de: 'Wasserkocher' },
  image: null,
  productCount: 0,
};

export function classRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/classes-of-goods',
    {
      schema: {
        ...securedOperation('products.read', 'Catalog', 'listCatalogClasses', 'List the tree with all its names', {
          response: wholeList([EXAMPLE]),
        }),
        querystring: catalogQuery,
        response: { 200: listOf(catalogClass) },
      },
    },
    async ({ actor, query }) =>
      wholeList(await listClasses(db, (await actorBrand(db, actor, query.brand)).id, query.language)),
  );

  api.post(
    '/v1/classes-of-goods',
    {
      schema: {
        ...securedOperation('products.write', 'Catalog', 'createClassOfGoods', 'Create a class of goods', {
          request: { names: EXAMPLE.names, parentID: 1 },
          response: EXAMPLE,
        }),
        querystring: catalogQuery,
        body: newClass,
        response: { 201: catalogClass },
      },
    },
    async ({ actor, query, body }, reply) => {
      const { id: brandId } = await actorBrand(db, actor, query.brand);
      const created = await inTransaction(db, async (tx) =>
        readClass(tx, brandId, await addClass(tx, actor, brandId, body, clock()), query.language),
      );
      return reply.status(201).send(created);
    },
  );

  api.patch(
    '/v1/classes-of-goods/:id',
    {
      schema: {
        ...securedOperation('products.write', 'Catalog', 'changeClassOfGoods', 'Rename or move a class of goods', {
          request: { parentID: 1 },
          response: EXAMPLE,
        }),
        params: idParams,
        querystring: languageQuery,
        body: classPatch,
        response: { 200: catalogClass },
      },
    },
    ({ actor, params: { id }, query, body }) =>
      inTransaction(db, async (tx) =>
        readClass(tx, await changeClass(tx, actor, id, body, clock()), id, query.language),
      ),
  );

  api.delete(
    '/v1/classes-of-goods/:id',
    {
      schema: {
        ...securedOperation('products.write', 'Catalog', 'deleteClassOfGoods', 'Delete an empty class of goods'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => deleteClass(tx, actor, params.id, clock()))),
  );
}
