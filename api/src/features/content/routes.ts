import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, languageQuery, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { attachmentRoutes } from '../attachments/routes.ts';
import { categoryRoutes } from './category-routes.ts';
import { EXAMPLE_ARTICLE, EXAMPLE_DETAILS, EXAMPLE_HTML, EXAMPLE_SOURCE, EXAMPLE_TEXT, TAG } from './examples.ts';
import { checkArticleInReach, findArticles, readArticle, readSource } from './find-articles.ts';
import { addArticle, beforeFileChange, changeArticle, deleteArticle } from './manage-articles.ts';
import { renderMarkdown } from './markdown.ts';
import { publicPageRoutes } from './page-routes.ts';
import {
  article,
  articleDetails,
  articlePatch,
  articleSource,
  articlesQuery,
  newArticle,
  previewRequest,
} from './schemas.ts';
import { aboutArticle } from './tables.ts';

export function contentRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/articles',
    {
      schema: {
        ...securedOperation('profile', TAG, 'listArticles', 'List or search help, news, videos and other articles', {
          response: wholeList([EXAMPLE_ARTICLE]),
        }),
        querystring: articlesQuery,
        response: listResponse(article),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, {
        name: 'articles',
        item: article,
        source: await findArticles(db, actor, query, clock()),
      }),
  );

  api.get(
    '/v1/articles/:id',
    {
      schema: {
        ...securedOperation('profile', TAG, 'getArticle', 'Read an article', { response: EXAMPLE_DETAILS }),
        params: idParams,
        querystring: languageQuery,
        response: { 200: articleDetails },
      },
    },
    ({ actor, params, query }) => readArticle(db, actor, { ...params, ...query }, clock()),
  );

  api.get(
    '/v1/articles/:id/source',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'getArticleSource', "Get an article's audience and all its texts", {
          response: EXAMPLE_SOURCE,
        }),
        params: idParams,
        response: { 200: articleSource },
      },
    },
    ({ actor, params }) => readSource(db, actor, params.id, clock()),
  );

  api.post(
    '/v1/articles',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'createArticle', 'Write an article', {
          request: { kind: 'HELP', categoryID: 2, published: true, texts: { en: EXAMPLE_TEXT } },
          response: EXAMPLE_SOURCE,
        }),
        body: newArticle,
        response: { 201: articleSource },
      },
    },
    async ({ actor, body }, reply) => {
      const source = await inTransaction(db, async (tx) =>
        readSource(tx, actor, await addArticle(tx, actor, body, clock()), clock()),
      );
      return reply.status(201).send(source);
    },
  );

  api.patch(
    '/v1/articles/:id',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'changeArticle', 'Change, translate or publish an article', {
          request: { published: true },
          response: EXAMPLE_SOURCE,
        }),
        params: idParams,
        body: articlePatch,
        response: { 200: articleSource },
      },
    },
    ({ actor, params, body }) =>
      inTransaction(db, async (tx) => {
        await changeArticle(tx, actor, params.id, body, clock());
        return readSource(tx, actor, params.id, clock());
      }),
  );

  api.delete(
    '/v1/articles/:id',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'deleteArticle', 'Delete an article with its files'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await inTransaction(db, (tx) => deleteArticle(tx, actor, params.id, clock()));
      return reply.status(204).send();
    },
  );

  api.post(
    '/v1/articles/preview',
    {
      schema: {
        ...securedOperation('content.write', TAG, 'previewArticle', 'Show Markdown as readers will see it', {
          request: { body: EXAMPLE_TEXT.body },
          response: { html: EXAMPLE_HTML },
        }),
        body: previewRequest,
        response: { 200: articleDetails.pick({ html: true }) },
      },
    },
    ({ body }) => ({ html: renderMarkdown(body.body) }),
  );

  attachmentRoutes(api, platform, {
    name: 'Article',
    tag: TAG,
    path: '/v1/articles/:id',
    permissions: { read: 'profile', write: 'content.write' },
    takesVideos: true,
    about: aboutArticle,
    checkReading: (db, actor, id) => checkArticleInReach(db, actor, id, clock()),
    beforeChange: beforeFileChange,
  });
  categoryRoutes(api, platform);
  publicPageRoutes(api, platform);
}
