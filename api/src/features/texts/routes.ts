import { z } from 'zod';
import { BUNDLE_NAMES, textsOf } from '../../core/texts.ts';
import { type Api, cachedFor, publicOperation } from '../../http/api.ts';
import { languageQuery, line } from '../../http/fields.ts';
import { notFound } from '../../platform/problem.ts';

export function textRoutes(api: Api): void {
  api.get(
    '/v1/resource/bundle/:bundleName',
    {
      config: cachedFor(60),
      schema: {
        ...publicOperation(
          'Utilities',
          'getResourceBundle',
          "Get a bundle's texts by key, such as `widget` or `Roles`",
          {
            response: { SOLARUSER: 'Installer' },
          },
        ),
        params: z.object({ bundleName: line(100).meta({ examples: ['Roles'] }) }),
        querystring: languageQuery.extend({ brand: line(100).optional().describe('All brands have the same texts') }),
        response: { 200: z.record(z.string(), z.string()) },
      },
    },
    ({ params, query }) => {
      const name = params.bundleName.toLowerCase();
      if (!BUNDLE_NAMES.includes(name)) throw notFound('bundle');
      return textsOf(name, query.language);
    },
  );
}
