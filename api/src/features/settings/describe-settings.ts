import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { can, type Identity } from '../../core/actor.ts';
import { color } from '../../core/brand-settings.ts';
import { loadSettings, type Setting } from '../../core/settings.ts';
import { country, email } from '../../http/fields.ts';
import type { Db } from '../../platform/database/db.ts';
import { ALL_SETTINGS } from './all-settings.ts';

export const settingResource = z
  .object({
    key: z.string(),
    description: z.string(),
    scope: z.enum(['BRAND', 'INSTALLATION']),
    value: z.unknown(),
    default: z.unknown(),
    isDefault: z.boolean(),
    schema: z
      .record(z.string(), z.unknown())
      .describe('The JSON Schema of its values. Beyond the standard formats, it uses `color` and `country`.'),
  })
  .meta({ id: 'Setting' });
export type SettingResource = z.infer<typeof settingResource>;

const FORMATS = new Map<unknown, string>([
  [color, 'color'],
  [country, 'country'],
  [email, 'email'],
]);

function jsonSchemaOf({ schema }: Setting): Record<string, unknown> {
  return z.toJSONSchema(schema, {
    override({ zodSchema, jsonSchema }) {
      if (FORMATS.has(zodSchema)) jsonSchema.format = FORMATS.get(zodSchema);
    },
  });
}

/** The installation's settings are shown only to those who may change them. */
export async function describeSettings(db: Db, actor: Identity, brandId: number): Promise<SettingResource[]> {
  const read = await loadSettings(db, brandId);
  return ALL_SETTINGS.filter(({ scope }) => scope === 'brand' || can(actor, 'installation.manage')).map((setting) => ({
    key: setting.key,
    description: setting.description,
    scope: setting.scope === 'brand' ? 'BRAND' : 'INSTALLATION',
    value: read(setting),
    default: setting.default,
    isDefault: isDeepStrictEqual(read(setting), setting.default),
    schema: jsonSchemaOf(setting),
  }));
}
