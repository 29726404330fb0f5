import { type Api, publicOperation, SHARED_BRIEFLY } from '../../http/api.ts';
import { languageQuery, listOf, wholeList } from '../../http/fields.ts';
import type { Platform } from '../../platform/platform.ts';
import { editingRoutes } from './editing-routes.ts';
import { term } from './schemas.ts';
import { loadVocabulary, termIn } from './vocabulary.ts';

const LISTS = [
  { path: 'tiers', kind: 'TIER', operationId: 'listTiers', example: { code: 'RCSP_GOLD', name: 'Gold' } },
  { path: 'categories', kind: 'CATEGORY', operationId: 'listCategories', example: { code: 'BAR', name: 'Bar' } },
  {
    path: 'services',
    kind: 'SERVICE',
    operationId: 'listServices',
    example: { code: 'PICKUPSERVICE', name: 'Pick-up' },
  },
] as const;

export function vocabularyRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  editingRoutes(api, platform);

  for (const { path, kind, operationId, example } of LISTS) {
    api.get(
      `/v1/utils/${path}`,
      {
        config: SHARED_BRIEFLY,
        schema: {
          ...publicOperation('Utilities', operationId, `List all ${path}, in order`, {
            response: wholeList([example]),
          }),
          querystring: languageQuery,
          response: { 200: listOf(term) },
        },
      },
      async ({ query }) => {
        const vocabulary = await loadVocabulary(db);
        return wholeList([...vocabulary[kind].keys()].map((code) => termIn(vocabulary, kind, code, query.language)));
      },
    );
  }
}
