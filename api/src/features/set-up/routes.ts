import { actorBrand } from '../../core/scope.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { brandQuery, listOf, wholeList } from '../../http/fields.ts';
import type { Platform } from '../../platform/platform.ts';
import { setUpChecklist } from './checklist.ts';
import { setUpStep } from './schemas.ts';

export function setUpRoutes(api: Api, { config, db, clock }: Platform): void {
  api.get(
    '/v1/set-up-steps',
    {
      schema: {
        ...securedOperation('brands.write', 'Brands', 'listSetUpSteps', 'List what a brand needs to go live', {
          response: wholeList([{ step: 'STORES', goal: 'LOCATOR', done: false }]),
        }),
        querystring: brandQuery,
        response: { 200: listOf(setUpStep) },
      },
    },
    async ({ actor, query }) =>
      wholeList(await setUpChecklist(db, config, await actorBrand(db, actor, query.brand), clock())),
  );
}
