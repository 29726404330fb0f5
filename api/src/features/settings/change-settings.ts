import { isDeepStrictEqual } from 'node:util';
import { acting, type Identity } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { forgetSetting, loadSettings, type Setting, saveSetting } from '../../core/settings.ts';
import { groupBy } from '../../platform/batches.ts';
import type { Tx } from '../../platform/database/db.ts';
import { enqueue } from '../../platform/jobs/job.ts';
import { Problem } from '../../platform/problem.ts';
import { SETTINGS_BEHIND_LISTINGS } from '../listings/settings.ts';
import { ALL_SETTINGS } from './all-settings.ts';
import { refreshListingsOfBrand } from './jobs.ts';

export function settingByKey(key: string): Setting {
  const setting = ALL_SETTINGS.find((own) => own.key === key);
  if (!setting) throw new Problem(404, 'unknown_setting', `There is no setting "${key}".`);
  return setting;
}

/** The author is null for a command. A value that equals the default is not stored, so it follows later defaults. */
export async function changeSettings(
  tx: Tx,
  author: Identity | null,
  brandId: number,
  values: [Setting, unknown][],
  now: Date,
): Promise<void> {
  const before = await loadSettings(tx, brandId);
  for (const [setting, value] of values) {
    if (author && setting.scope === 'installation') acting(author, 'installation.manage');
    if (isDeepStrictEqual(value, setting.default)) await forgetSetting(tx, brandId, setting);
    else await saveSetting(tx, brandId, setting, value);
  }

  const after = await loadSettings(tx, brandId);
  const changed = values.map(([setting]) => setting).filter((own) => !isDeepStrictEqual(before(own), after(own)));
  for (const [scope, settings] of groupBy(changed, (setting) => setting.scope)) {
    const change = { brandId: scope === 'brand' ? brandId : null, fields: settings.map(({ key }) => key) };
    await logChanges(tx, author, [{ entity: 'SETTING', action: 'UPDATED', ...change }], now);
  }
  if (changed.some((setting) => SETTINGS_BEHIND_LISTINGS.includes(setting))) {
    await enqueue(tx, refreshListingsOfBrand, { brandID: brandId }, String(brandId));
  }
}
