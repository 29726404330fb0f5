import Negotiator from 'negotiator';
import { z } from 'zod';
import { getBrand } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import { type Api, publicOperation, SHARED_BRIEFLY } from '../../http/api.ts';
import { language, line, listOf, wholeList } from '../../http/fields.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound } from '../../platform/problem.ts';
import { EXAMPLE_PAGE, TAG } from './examples.ts';
import { PAGE_POLICY, pageHtml } from './page-html.ts';
import { findPages, pagePath } from './public-pages.ts';
import { pagesQuery, publicPage } from './schemas.ts';

export function publicPageRoutes(api: Api, { config, db }: Platform): void {
  api.get(
    '/v1/consumer/pages',
    {
      config: SHARED_BRIEFLY,
      schema: {
        ...publicOperation(TAG, 'listPublicPages', "Get a brand's terms, about, imprint and data protection pages", {
          response: wholeList([EXAMPLE_PAGE]),
        }),
        querystring: pagesQuery,
        response: { 200: listOf(publicPage) },
      },
    },
    async ({ query }) => wholeList(await findPages(db, config, await getBrand(db, query.brand), query)),
  );

  api.get(
    pagePath(':brand', ':page'),
    {
      schema: {
        hide: true,
        security: [],
        params: z.object({ brand: line(100).min(1), page: z.string() }),
        querystring: z.object({ language: language.optional().catch(undefined) }),
      },
    },
    async (request, reply) => {
      const brand = await getBrand(db, request.params.brand);
      const pagesIn = async (language: string) => {
        const pages = await findPages(db, config, brand, { language });
        const page = pages.find(({ kind }) => kind.toLowerCase() === request.params.page);
        if (!page) throw notFound('page');
        return { page, pages };
      };
      const usual = await pagesIn('en');
      const offered = [usual.page.language, ...usual.page.languages];
      const wanted = request.query.language ?? new Negotiator(request).language(offered) ?? 'en';
      const { page, pages } = wanted === 'en' ? usual : await pagesIn(wanted);
      return reply
        .type('text/html; charset=utf-8')
        .headers({ 'content-security-policy': PAGE_POLICY, vary: 'accept-language' })
        .send(pageHtml(page, pages, brand, await loadSettings(db, brand.id)));
    },
  );
}
