import { z } from 'zod';
import type { Db, Tx } from '../platform/database/db.ts';
import type { Json } from '../platform/database/tables.ts';
import { Problem } from '../platform/problem.ts';

declare module '../platform/database/tables.ts' {
  interface Tables {
    settings: { key: string; brandId: number | null; value: Json<unknown> };
  }
}

/** Something that staff can change. The feature that uses it declares it. */
export interface Setting<Value = unknown> {
  key: string;
  description: string;
  schema: z.ZodType<Value>;
  default: Value;
  scope: 'brand' | 'installation';
}

export const brandSetting = <Value>(
  key: string,
  schema: z.ZodType<Value>,
  defaultValue: NoInfer<Value>,
  description: string,
): Setting<Value> => ({ key, description, schema, default: defaultValue, scope: 'brand' });

export const installationSetting: typeof brandSetting = (...declaration) => ({
  ...brandSetting(...declaration),
  scope: 'installation',
});

export type SettingReader = <Value>(setting: Setting<Value>) => Value;

/** Without a brand, only the installation's settings have their stored values. */
export async function loadSettings(db: Db, brandId: number | null): Promise<SettingReader> {
  const rows = await db
    .selectFrom('settings')
    .select(['key', 'value'])
    .where((row) => row.or([row('brandId', '=', brandId), row('brandId', 'is', null)]))
    .execute();
  const stored = new Map(rows.map(({ key, value }) => [key, value]));
  return <Value>(setting: Setting<Value>) =>
    stored.has(setting.key) ? (stored.get(setting.key) as Value) : setting.default;
}

export async function saveSetting(tx: Tx, brandId: number, setting: Setting, input: unknown): Promise<void> {
  const result = setting.schema.safeParse(input);
  if (!result.success) {
    throw new Problem(
      400,
      'invalid_setting',
      `${setting.key} cannot be set to that:\n${z.prettifyError(result.error)}`,
    );
  }
  const value = JSON.stringify(result.data);
  await tx
    .insertInto('settings')
    .values({ key: setting.key, brandId: setting.scope === 'brand' ? brandId : null, value })
    .onConflict((conflict) => conflict.columns(['key', 'brandId']).doUpdateSet({ value }))
    .execute();
}

export async function forgetSetting(tx: Tx, brandId: number, { key, scope }: Setting): Promise<void> {
  const stored = tx.deleteFrom('settings').where('key', '=', key);
  await stored.where('brandId', 'is not distinct from', scope === 'brand' ? brandId : null).execute();
}
