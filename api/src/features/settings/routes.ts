import { z } from 'zod';
import type { Actor } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import type { Setting } from '../../core/settings.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { line, listOf, wholeList } from '../../http/fields.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { checkCodesCanBeRequired } from '../accounts/second-step.ts';
import { accountSettings } from '../accounts/settings.ts';
import { ALL_SETTINGS } from './all-settings.ts';
import { changeSettings, settingByKey } from './change-settings.ts';
import { describeSettings, type SettingResource, settingResource } from './describe-settings.ts';

const EXAMPLE: SettingResource = {
  key: 'locator.unitSwitch',
  description: 'Whether visitors can switch km and miles',
  scope: 'BRAND',
  value: false,
  default: true,
  isDefault: false,
  schema: { type: 'boolean' },
};

const ofBrand = z.object({
  brand: line(100).optional().describe("A brand's slug. Default: the caller's default brand."),
});

const valuesByKey = z.strictObject(
  Object.fromEntries(
    ALL_SETTINGS.map(({ key, schema, description }) => [key, schema.optional().describe(description)]),
  ),
);

export function settingRoutes(api: Api, { config, db, clock }: Platform): void {
  /** Returns the brand's id. */
  async function change(actor: Actor, slug: string | undefined, values: [Setting, unknown][]): Promise<number> {
    const { id } = await actorBrand(db, actor, slug);
    await inTransaction(db, (tx) => changeSettings(tx, actor, id, values, clock()));
    return id;
  }

  api.get(
    '/v1/settings',
    {
      schema: {
        ...securedOperation(
          'brands.write',
          'Brands',
          'listSettings',
          "List a brand's settings and, with `installation.manage`, the installation's",
          { response: wholeList([EXAMPLE]) },
        ),
        querystring: ofBrand,
        response: { 200: listOf(settingResource) },
      },
    },
    async ({ actor, query }) =>
      wholeList(await describeSettings(db, actor, (await actorBrand(db, actor, query.brand)).id)),
  );

  api.patch(
    '/v1/settings',
    {
      schema: {
        ...securedOperation('brands.write', 'Brands', 'changeSettings', 'Change settings by key, all or none', {
          request: { 'locator.unitSwitch': false },
          response: wholeList([EXAMPLE]),
        }),
        querystring: ofBrand,
        body: valuesByKey,
        response: { 200: listOf(settingResource) },
      },
    },
    async ({ actor, query, body }) => {
      if ((body[accountSettings.codeRequiredFor.key] ?? 'NOBODY') !== 'NOBODY') checkCodesCanBeRequired(config);
      const values = Object.entries(body).map(([key, value]): [Setting, unknown] => [settingByKey(key), value]);
      return wholeList(await describeSettings(db, actor, await change(actor, query.brand, values)));
    },
  );

  api.delete(
    '/v1/settings/:key',
    {
      schema: {
        ...securedOperation('brands.write', 'Brands', 'resetSetting', 'Reset a setting to its default'),
        params: z.object({ key: line(100).meta({ examples: ['locator.radius'] }) }),
        querystring: ofBrand,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params, query }, reply) => {
      const setting = settingByKey(params.key);
      await change(actor, query.brand, [[setting, setting.default]]);
      return reply.status(204).send();
    },
  );
}
