import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, listOf, wholeList } from '../../http/fields.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { addCategory, changeCategory, deleteCategory, findCategories } from './categories.ts';
import { EXAMPLE_CATEGORY, TAG } from './examples.ts';
import { categoriesQuery, category, categoryPatch, newCategory } from './schemas.ts';

export function categoryRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/article-categories',
    {
      schema: {
        ...securedOperation('profile', TAG, 'listArticleCategories', 'List the categories of articles', {
          response: wholeList([EXAMPLE_CATEGORY]),
        }),
        querystring: categoriesQuery,
        response: { 200: listOf(category) },
      },
    },
    async ({ actor, query }) => wholeList(await findCategories(db, actor, query, clock())),
  );

  api.post(
    '/v1/article-categories',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'createArticleCategory', 'Create a category for a kind of article', {
          request: { kind: 'HELP', names: EXAMPLE_CATEGORY.names },
          response: EXAMPLE_CATEGORY,
        }),
        body: newCategory,
        response: { 201: category },
      },
    },
    async ({ actor, body }, reply) =>
      reply.status(201).send(await inTransaction(db, (tx) => addCategory(tx, actor, body, clock()))),
  );

  api.patch(
    '/v1/article-categories/:id',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'changeArticleCategory', "Replace a category's names or position", {
          request: { position: 0 },
          response: EXAMPLE_CATEGORY,
        }),
        params: idParams,
        body: categoryPatch,
        response: { 200: category },
      },
    },
    ({ actor, params, body }) => inTransaction(db, (tx) => changeCategory(tx, actor, params.id, body, clock())),
  );

  api.delete(
    '/v1/article-categories/:id',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'deleteArticleCategory', 'Delete a category, and keep its articles'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await inTransaction(db, (tx) => deleteCategory(tx, actor, params.id, clock()));
      return reply.status(204).send();
    },
  );
}
