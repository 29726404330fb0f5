import { z } from 'zod';
import { bundleWith, loadEdits } from '../../core/brand-texts.ts';
import { type Brand, findBrand, getBrand, listBrands } from '../../core/brands.ts';
import { type Api, cachedFor, publicOperation } from '../../http/api.ts';
import { languageQuery, line } from '../../http/fields.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound } from '../../platform/problem.ts';
import { getGroup } from '../saved-locators/find-group.ts';
import { sourcesOf } from './bundles.ts';

const bundleQuery = languageQuery.extend({
  brand: line(100).optional().describe("A brand's slug, or `A` and its id. An unknown one means the default brand."),
  config: line(100).optional().describe("A saved locator's slug, in place of its brand"),
});

/** A portal that remembers a deleted brand still needs texts. */
async function brandNamed(db: Db, name?: string): Promise<Brand> {
  return (await findBrand(db, name)) ?? (await listBrands(db)).find(({ id }) => name === `A${id}`) ?? getBrand(db);
}

export function bundleRoutes(api: Api, { db, clock }: Platform): void {
  api.get(
    '/v1/resource/bundle/:bundleName',
    {
      config: cachedFor(60),
      schema: {
        ...publicOperation(
          'Utilities',
          'getResourceBundle',
          "Get a bundle's texts by key, such as `widget` or `Roles`, with the brand's edits",
          { response: { SOLARUSER: 'Installer' } },
        ),
        params: z.object({ bundleName: line(100).meta({ examples: ['Roles'] }) }),
        querystring: bundleQuery,
        response: { 200: z.record(z.string(), z.string()) },
      },
    },
    async ({ params, query }) => {
      const { bundles, holds } = sourcesOf(params.bundleName.toLowerCase());
      if (bundles.length === 0) throw notFound('bundle');
      const brand = query.config ? (await getGroup(db, query, clock())).brand : await brandNamed(db, query.brand);
      const edits = await loadEdits(db, brand.id, bundles, [query.language]);
      const texts = bundles.flatMap((name) => Object.entries(bundleWith(edits, name, query.language)));
      return Object.fromEntries(texts.filter(([key]) => holds(key)));
    },
  );
}
